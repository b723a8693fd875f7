package pack.app.report;

import java.util.List;
import java.util.Map;
import pack.app.disk.Layout;
import pack.app.report.history.Historians;

/**
 * Where and how pack was started.
 *
 * @param arguments as typed; they are recorded without their secrets
 * @param env the variables that say how and where to report
 * @param historians is called only after a failure, or for a repository that pack cannot read
 */
public record Invocation(
    Layout layout, List<String> arguments, Map<String, String> env, Historians.Loader historians) {}
