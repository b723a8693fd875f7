package pack.api;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A look at something other than the content of files, such as a machine's drivers, that pack can
 * take again without planning. It is a record of such values as settings have. pack keeps it in
 * {@code .pack/}, so it must hold no secret. See {@link Work#observedOnly}.
 */
public interface Observation {
  /**
   * Text that changes whenever the thing does. Only its hash is kept.
   *
   * @param scratch an empty folder
   */
  String make(Processes processes, Path scratch) throws IOException, InterruptedException;

  /** One that starts no process, and so can be the source of a task's {@link Value}. */
  interface Direct extends Observation, Value.Source {
    @Override
    default String make(Processes processes, Path scratch) throws IOException {
      return get();
    }
  }
}
