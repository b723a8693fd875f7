package pack.app.host;

import pack.api.Command;

/** Leaves the terminal's signals to a child that has the terminal, as {@code system} does in C. */
public final class Foreground {
  private Foreground() {}

  /** Makes pack pass over Ctrl-C if the command has the terminal, and returns what undoes that. */
  public static Runnable yieldTo(Command command) {
    return command.terminal() ? Signals.handle("INT", () -> {}) : () -> {};
  }
}
