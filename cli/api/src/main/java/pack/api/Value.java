package pack.api;

import java.io.IOException;

/**
 * Something other than a file that a task depends on. It is read when the task becomes ready, also
 * under {@code -n}, and only its hash is stored.
 *
 * @param name what {@code pack why} calls it, such as {@code driver}
 */
public record Value(String name, Source source) {
  /** Gives the value. */
  @FunctionalInterface
  public interface Source {
    String get() throws IOException;
  }

  /** A value that follows from the settings. */
  public record Fixed(String text) implements Source {
    @Override
    public String get() {
      return text;
    }
  }

  /** A variable of pack's own environment, where being unset differs from being empty. */
  public record Variable(String name) implements Source {
    @Override
    public String get() {
      String value = System.getenv(name);
      return value == null ? "" : "=" + value;
    }
  }
}
