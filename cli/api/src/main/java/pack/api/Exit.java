package pack.api;

import java.time.Duration;
import java.util.List;

/** How a process ended. */
public sealed interface Exit {
  /** A phrase such as {@code exited with code 3}. */
  String describe();

  default boolean succeeded() {
    return this instanceof Code(int code) && code == 0;
  }

  /** It exited by itself. */
  record Code(int code) implements Exit {
    @Override
    public String describe() {
      return "exited with code " + code;
    }
  }

  /** A signal ended it. */
  record Signal(int number) implements Exit {
    private static final List<String> NAMES =
        List.of(
            "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV",
            "USR2", "PIPE", "ALRM", "TERM");

    /** Such as {@code SIGSEGV}. */
    public String name() {
      return number >= 1 && number <= NAMES.size()
          ? "SIG" + NAMES.get(number - 1)
          : "signal " + number;
    }

    @Override
    public String describe() {
      return "was killed by " + name();
    }
  }

  /** It was stopped at its deadline. */
  record TimedOut(Duration limit) implements Exit {
    @Override
    public String describe() {
      long ms = limit.toMillis();
      return "timed out after " + (ms % 1000 == 0 ? ms / 1000 + "s" : ms + "ms");
    }
  }
}
