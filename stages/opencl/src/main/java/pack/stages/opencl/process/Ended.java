package pack.stages.opencl.process;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Exit;

/**
 * How a process ended, and what it printed.
 *
 * @param trouble what went wrong around the process, such as a launcher that failed; or empty
 * @param started whether the command's own process came into being
 * @param launched whether it ran behind a launcher, which turns a signal into an exit code
 */
public record Ended(
    Exit exit, String stdout, String stderr, String trouble, boolean started, boolean launched) {
  private static final int SIGNALLED = 128;
  private static final int LAST_SIGNAL = 31;

  static Ended unstarted(Exit exit, String stdout, String stderr, String trouble) {
    return new Ended(exit, stdout, stderr, trouble, false, false);
  }

  /** Whether an exit code is one with which a shell says that a signal ended its command. */
  public static boolean relaysSignal(int code) {
    return code > SIGNALLED && code <= SIGNALLED + LAST_SIGNAL;
  }

  /** The exit code, if the process ended by itself and nothing went wrong around it. */
  public Optional<Integer> code() {
    return exit instanceof Exit.Code(int code) && trouble.isEmpty() && signal().isEmpty()
        ? Optional.of(code)
        : Optional.empty();
  }

  /** The signal that ended it, if one did. A JVM catches the real one, names it and aborts. */
  public Optional<String> signal() {
    int number =
        switch (exit) {
          case Exit.Signal(int signal) -> signal;
          case Exit.Code(int code) -> launched && relaysSignal(code) ? code - SIGNALLED : 0;
          case Exit.TimedOut _ -> 0;
        };
    if (number < 1) {
      return Optional.empty();
    }
    Matcher caught =
        Pattern.compile("(?m)^#  (SIG[A-Z]+) \\(0x\\p{XDigit}+\\) at pc=").matcher(stdout);
    return Optional.of(caught.find() ? caught.group(1) : new Exit.Signal(number).name());
  }

  /** A phrase such as {@code was killed by SIGSEGV}. */
  public String describe() {
    return trouble.isEmpty()
        ? signal().map(name -> "was killed by " + name).orElse(exit.describe())
        : trouble;
  }

  /** With more text after that of {@code stderr}. */
  public Ended adding(String more) {
    return new Ended(exit, stdout, stderr + more, trouble, started, launched);
  }

  /** Both streams. */
  public String output() {
    return stdout.isEmpty() || stderr.isEmpty() || stdout.endsWith("\n")
        ? stdout + stderr
        : stdout + "\n" + stderr;
  }
}
