package pack.app.report;

import java.util.List;
import pack.app.disk.Layout;
import pack.app.report.history.Historians;

/**
 * Where and how pack was started.
 *
 * @param arguments as typed; they are recorded without their secrets
 * @param historians is called only after a failure, or for a repository that pack cannot read
 */
public record Invocation(Layout layout, List<String> arguments, Historians.Loader historians) {}
