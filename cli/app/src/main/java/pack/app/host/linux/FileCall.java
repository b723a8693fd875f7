package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;

/** The system calls that name a file, and the seccomp filter that holds each up for pack to see. */
enum FileCall {
  OPEN(2, FileCall.ABSENT),
  CREAT(85, FileCall.ABSENT),
  OPENAT(257, 56),
  OPENAT2(437, 437),
  EXECVE(59, 221),
  EXECVEAT(322, 281),
  RENAME(82, FileCall.ABSENT),
  RENAMEAT(264, 38),
  RENAMEAT2(316, 276),
  LINK(86, FileCall.ABSENT),
  LINKAT(265, 37),
  MKDIR(83, FileCall.ABSENT),
  MKDIRAT(258, 34),
  MKNOD(133, FileCall.ABSENT),
  MKNODAT(259, 33),
  SYMLINK(88, FileCall.ABSENT),
  SYMLINKAT(266, 36),
  UNLINK(87, FileCall.ABSENT),
  UNLINKAT(263, 35);

  private static final int ABSENT = -1;
  private static final int IO_URING_SETUP = 425;

  // Classic BPF, and what a filter may return.
  private static final int LOAD_WORD = 0x20;
  private static final int JUMP_IF_EQUAL = 0x15;
  private static final int RETURN = 0x06;
  private static final int ALLOW = 0x7fff0000;
  private static final int NOTIFY = 0x7fc00000;
  private static final int NO_SUCH_CALL = 0x00050000 | 38;

  private final int intel;
  private final int arm;

  FileCall(int intel, int arm) {
    this.intel = intel;
    this.arm = arm;
  }

  static boolean isKnownProcessor() {
    return List.of("amd64", "aarch64").contains(System.getProperty("os.arch"));
  }

  private static boolean isIntel() {
    return "amd64".equals(System.getProperty("os.arch"));
  }

  /** The number of the system call that installs a filter. */
  static int seccomp() {
    return isIntel() ? 317 : 277;
  }

  private int number() {
    return isIntel() ? intel : arm;
  }

  static FileCall of(int number) {
    for (FileCall call : values()) {
      if (call.number() == number) {
        return call;
      }
    }
    throw new IllegalArgumentException("system call " + number);
  }

  /**
   * The address of the filter. It refuses the two ways to open a file that pack would not see: the
   * calls of another processor, and io_uring, which programs do without when they must.
   */
  static long filter(Arena arena) {
    var code = new ArrayList<Long>();
    code.add(instruction(LOAD_WORD, 0, 0, Integer.BYTES));
    code.add(instruction(JUMP_IF_EQUAL, 1, 0, isIntel() ? 0xc000003e : 0xc00000b7));
    code.add(instruction(RETURN, 0, 0, NO_SUCH_CALL));
    code.add(instruction(LOAD_WORD, 0, 0, 0));
    answer(IO_URING_SETUP, NO_SUCH_CALL, code);
    for (FileCall call : values()) {
      if (call.number() != ABSENT) {
        answer(call.number(), NOTIFY, code);
      }
    }
    code.add(instruction(RETURN, 0, 0, ALLOW));
    long[] words = code.stream().mapToLong(Long::longValue).toArray();
    return arena
        .allocateFrom(JAVA_LONG, words.length, arena.allocateFrom(JAVA_LONG, words).address())
        .address();
  }

  private static void answer(int number, int answer, List<Long> code) {
    code.add(instruction(JUMP_IF_EQUAL, 0, 1, number));
    code.add(instruction(RETURN, 0, 0, answer));
  }

  private static long instruction(int operation, long skipIfTrue, long skipIfFalse, long operand) {
    return operation | skipIfTrue << 16 | skipIfFalse << 24 | operand << 32;
  }
}
