package pack.openclabc;

import java.util.List;

/**
 * All errors of one invocation. The first is the cause, and the others are suppressed exceptions,
 * so a stack trace shows every one.
 */
public final class QueueException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int ERRORS_IN_MESSAGE = 10;

  /** The errors, in the order of their branches. */
  private final Throwable[] errors;

  QueueException(List<Throwable> errors) {
    super(describe(errors), errors.getFirst());
    this.errors = errors.toArray(Throwable[]::new);
    errors.stream().skip(1).forEach(this::addSuppressed);
  }

  /** {@return each error once, in the order in which their branches are written} */
  public List<Throwable> errors() {
    return List.of(errors);
  }

  private static String describe(List<Throwable> errors) {
    if (errors.size() == 1) {
      return "The queue failed: " + errors.getFirst();
    }
    var text = new StringBuilder("The queue failed with " + errors.size() + " errors:");
    errors.stream().limit(ERRORS_IN_MESSAGE).forEach(error -> text.append("\n  ").append(error));
    return text + (errors.size() > ERRORS_IN_MESSAGE ? "\n  ..." : "");
  }
}
