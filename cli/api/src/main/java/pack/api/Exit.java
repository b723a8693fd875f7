package pack.api;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** How a process ended. */
public sealed interface Exit {
  /** The meaning of an exit code. On Windows, a process that crashes exits with the cause. */
  static Exit of(int code) {
    return code >>> 28 == 0xC || code == Signal.BREAKPOINT ? new Signal(code) : new Code(code);
  }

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

  /** A signal ended it or, on Windows, an exception. The number of an exception is negative. */
  record Signal(int number) implements Exit {
    private static final int BREAKPOINT = 0x80000003;
    private static final Map<Integer, String> EXCEPTIONS =
        Map.ofEntries(
            Map.entry(BREAKPOINT, "breakpoint"),
            Map.entry(0xC0000005, "access violation"),
            Map.entry(0xC0000017, "out of memory"),
            Map.entry(0xC000001D, "illegal instruction"),
            Map.entry(0xC000007B, "a DLL is for another processor"),
            Map.entry(0xC000008E, "floating-point division by zero"),
            Map.entry(0xC0000094, "integer division by zero"),
            Map.entry(0xC00000FD, "stack overflow"),
            Map.entry(0xC0000135, "a DLL was not found"),
            Map.entry(0xC0000139, "a function was not found in a DLL"),
            Map.entry(0xC000013A, "Ctrl-C"),
            Map.entry(0xC0000142, "a DLL failed to start"),
            Map.entry(0xC0000374, "heap corruption"),
            Map.entry(0xC0000409, "abort or stack buffer overrun"));
    private static final List<String> NAMES =
        List.of(
            "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV",
            "USR2", "PIPE", "ALRM", "TERM");

    /** Such as {@code SIGSEGV} or {@code 0xC0000005 (access violation)}. */
    public String name() {
      if (number < 0) {
        String meaning = EXCEPTIONS.get(number);
        return "0x%08X".formatted(number) + (meaning == null ? "" : " (" + meaning + ")");
      }
      return number >= 1 && number <= NAMES.size()
          ? "SIG" + NAMES.get(number - 1)
          : "signal " + number;
    }

    @Override
    public String describe() {
      return (number < 0 ? "crashed with " : "was killed by ") + name();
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
