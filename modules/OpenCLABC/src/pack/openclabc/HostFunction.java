package pack.openclabc;

import org.jspecify.annotations.Nullable;

/**
 * A function that a queue runs on the host. Whatever it throws fails its branch.
 *
 * @param <T> the type of its argument
 * @param <R> the type of its result
 */
@FunctionalInterface
public interface HostFunction<T extends @Nullable Object, R extends @Nullable Object> {
  /**
   * Computes the result.
   *
   * @param value the result of the queue before it
   * @return the new result
   * @throws Exception to fail the branch
   */
  R apply(T value) throws Exception;
}
