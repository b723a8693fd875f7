package pack.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/**
 * Gives the JVM its signal handlers back after the calls in which a driver starts or compiles. PoCL
 * and LLVM install their own for the whole process, and the JVM needs its handlers to throw for a
 * division by zero or a null, and to run shutdown hooks.
 */
final class SignalHandlers {
  private static final boolean LINUX = "Linux".equals(System.getProperty("os.name"));
  private static final int SIGFPE = 8;

  /** HUP, INT, QUIT, ILL, BUS, FPE, SEGV, USR2, PIPE, TERM and XFSZ. */
  private static final int[] SIGNALS = {1, 2, 3, 4, 7, SIGFPE, 11, 12, 13, 15, 25};

  /** Room for a {@code struct sigaction}. It starts with the handler; the rest is only copied. */
  private static final int ACTION_BYTES = 256;

  private static final long SIG_IGN = 1;
  private static final int PAGE_BYTES = 4096;
  private static final int PROT_READ_EXEC = 5;

  /** How many threads are in such a call. What the first of them finds is the JVM's. */
  private static int callers;

  /** A driver's handler for SIGFPE that was taken out, and has yet to be chained; or 0. */
  private static long displaced;

  private static final class Libc {
    static final MethodHandle CALL = Native.downcall("IIPP");
    static final MemorySegment SIGACTION = function("sigaction");
    static final MemorySegment ACTIONS = Arena.global().allocate(32L * ACTION_BYTES, Long.BYTES);

    /** Room for one more action: there is no signal 0. */
    static final MemorySegment SPARE = saved(0);

    static MemorySegment saved(int signal) {
      return ACTIONS.asSlice((long) signal * ACTION_BYTES, ACTION_BYTES);
    }
  }

  private SignalHandlers() {}

  static synchronized void before() {
    if (LINUX && callers++ == 0) {
      for (int signal : SIGNALS) {
        sigaction(signal, NULL, Libc.saved(signal));
      }
    }
  }

  static synchronized void after(String command) {
    if (!LINUX) {
      return;
    }
    callers--;
    for (int signal : SIGNALS) {
      long ours = Libc.saved(signal).get(JAVA_LONG, 0);
      sigaction(signal, NULL, Libc.SPARE);
      long found = Libc.SPARE.get(JAVA_LONG, 0);
      if (found != ours && ours > SIG_IGN) {
        sigaction(signal, Libc.saved(signal), NULL);
        displaced = signal == SIGFPE && found > SIG_IGN ? found : displaced;
      }
    }
    // No kernel can run before another such call, so listing the platforms is spared this.
    if (displaced != 0 && !command.equals("clGetPlatformIDs")) {
      chain(displaced);
      displaced = 0;
    }
  }

  /**
   * On x86 a kernel's division by zero raises SIGFPE too, which the JVM takes for a crash. So the
   * signal goes to the JVM first, and to the driver if it is none of the JVM's. Java cannot run in
   * a signal handler, which is why that is these few instructions.
   */
  private static void chain(long driver) {
    if (!"amd64".equals(System.getProperty("os.arch"))) {
      return;
    }
    long jvm =
        Native.library("libjvm.so").orElseThrow().findOrThrow("JVM_handle_linux_signal").address();
    HexFormat hex = HexFormat.of();
    ByteBuffer code = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    code.put(hex.parseHex("f30f1efa")); // endbr64
    code.put(hex.parseHex("575652")); // push rdi, rsi, rdx: the handler's arguments
    code.put(hex.parseHex("31c9")); // xor ecx, ecx: do not abort if it is unknown
    code.put(hex.parseHex("48b8")).putLong(jvm); // mov rax, jvm
    code.put(hex.parseHex("ffd0")); // call rax
    code.put(hex.parseHex("5a5e5f")); // pop rdx, rsi, rdi
    code.put(hex.parseHex("85c07401c3")); // test eax, eax; jz past the next; ret
    code.put(hex.parseHex("48b8")).putLong(driver); // mov rax, driver
    code.put(hex.parseHex("ffe0")); // jmp rax
    MemorySegment page = Arena.global().allocate(PAGE_BYTES, PAGE_BYTES);
    page.copyFrom(MemorySegment.ofArray(code.array()));
    if (protect(page) == 0) {
      Libc.saved(SIGFPE).set(JAVA_LONG, 0, page.address());
      sigaction(SIGFPE, Libc.saved(SIGFPE), NULL);
    }
  }

  private static int protect(MemorySegment page) {
    try {
      return (int)
          Native.downcall("IPJI")
              .invokeExact(function("mprotect"), page, page.byteSize(), PROT_READ_EXEC);
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  /** It fails only for a signal that does not exist. */
  private static void sigaction(int signal, MemorySegment action, MemorySegment previous) {
    try {
      int _ = (int) Libc.CALL.invokeExact(Libc.SIGACTION, signal, action, previous);
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  private static MemorySegment function(String name) {
    return Linker.nativeLinker().defaultLookup().findOrThrow(name);
  }
}
