package pack.app.run;

import java.util.Optional;
import pack.api.Task;
import pack.app.cache.Policy;

/**
 * How a plan is run.
 *
 * @param jobs the most tasks at a time
 * @param dry whether to say what would run, and change nothing
 * @param cache absent if it is the usual one
 */
public record Manner(
    int jobs,
    boolean keepGoing,
    boolean force,
    boolean strict,
    boolean dry,
    boolean sandbox,
    Optional<Policy> cache) {
  static final String STRICT = "there were warnings, and --strict is set";

  boolean confines(Task task) {
    return sandbox && task.confinable();
  }
}
