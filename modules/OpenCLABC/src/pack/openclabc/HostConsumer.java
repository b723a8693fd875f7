package pack.openclabc;

import org.jspecify.annotations.Nullable;

/**
 * Code that a queue runs on the host with a result. Whatever it throws fails its branch.
 *
 * @param <T> the type of its argument
 */
@FunctionalInterface
public interface HostConsumer<T extends @Nullable Object> {
  /**
   * Uses the result.
   *
   * @param value the result of the queue before it
   * @throws Exception to fail the branch
   */
  void accept(T value) throws Exception;
}
