package pack.app.run;

import pack.api.Task;

/**
 * How a plan is run.
 *
 * @param jobs the most steps at a time
 * @param dry whether to say what would run, and change nothing
 */
public record Manner(
    int jobs, boolean keepGoing, boolean force, boolean strict, boolean dry, boolean sandbox) {
  static final String STRICT = "there were warnings, and --strict is set";

  boolean confines(Task task) {
    return sandbox && task.confinable();
  }
}
