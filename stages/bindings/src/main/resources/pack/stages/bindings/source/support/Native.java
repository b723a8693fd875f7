package support;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Objects;
import java.util.Optional;

/**
 * Calls into native code and back. A signature is one letter for the result and one for each
 * parameter: those of the JVM, and P for a pointer.
 */
@SuppressWarnings("restricted")
final class Native {
  /** There C's {@code long} has 32 bits. As an argument it still fills a whole register or slot. */
  static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Native() {}

  /**
   * A C {@code long} that has come in 64 bits, of which Windows leaves the upper half undefined.
   */
  static long widened(long value, boolean isUnsigned) {
    return !WINDOWS ? value : isUnsigned ? value & 0xFFFFFFFFL : (int) value;
  }

  static long getLong(MemorySegment memory, long offset) {
    return WINDOWS
        ? memory.get(ValueLayout.JAVA_INT, offset)
        : memory.get(ValueLayout.JAVA_LONG, offset);
  }

  static void setLong(MemorySegment memory, long offset, long value) {
    if (WINDOWS) {
      memory.set(ValueLayout.JAVA_INT, offset, (int) value);
    } else {
      memory.set(ValueLayout.JAVA_LONG, offset, value);
    }
  }

  /** A handle that takes the function's address before its arguments. */
  static MethodHandle downcall(String signature) {
    return Linker.nativeLinker().downcallHandle(descriptor(signature));
  }

  /** A pointer to the method {@code call}, guarded: an exception in native code ends the JVM. */
  static <T> MemorySegment upcall(Class<T> type, T callback, String signature, Arena arena) {
    FunctionDescriptor descriptor = descriptor(signature);
    Class<?> result = descriptor.toMethodType().returnType();
    try {
      MethodHandle call =
          MethodHandles.lookup()
              .findVirtual(type, "call", descriptor.toMethodType())
              .bindTo(Objects.requireNonNull(callback, "callback"));
      MethodHandle nothing = MethodHandles.zero(result);
      if (result == MemorySegment.class) {
        call = MethodHandles.filterReturnValue(call, own("pointer", result, result));
        nothing = MethodHandles.constant(result, MemorySegment.NULL);
      }
      MethodHandle report =
          MethodHandles.filterReturnValue(own("report", void.class, Throwable.class), nothing);
      return Linker.nativeLinker()
          .upcallStub(
              MethodHandles.catchException(call, Throwable.class, report), descriptor, arena);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The first of these libraries that loads. Each is a path or a name for the system's loader. */
  static Optional<SymbolLookup> library(String... names) {
    for (String name : names) {
      try {
        return Optional.of(SymbolLookup.libraryLookup(name, Arena.global()));
      } catch (IllegalArgumentException notThere) {
        continue;
      }
    }
    return Optional.empty();
  }

  /** The library that the property {@code <package>.library} names, or else the usual ones. */
  static String[] libraryNames(String... usual) {
    String chosen = System.getProperty(libraryProperty());
    return chosen == null ? usual : new String[] {chosen};
  }

  /** A function that a library exports, or 0. */
  static long exported(Optional<SymbolLookup> library, String[] names, String command) {
    if (library.isEmpty()) {
      throw new MissingFunctionException(
          command,
          names[0] + " cannot be loaded. Install it, or set -D" + libraryProperty() + "=PATH.");
    }
    return library.get().find(command).orElse(MemorySegment.NULL).address();
  }

  /** The value of a handle. */
  static long handle(MemorySegment handle) {
    if (!handle.isNative()) {
      throw new IllegalArgumentException("a handle cannot be heap memory");
    }
    return handle.address();
  }

  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }

  private static String libraryProperty() {
    return Native.class.getPackageName().concat(".library");
  }

  private static MethodHandle own(String name, Class<?> result, Class<?> parameter)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findStatic(Native.class, name, MethodType.methodType(result, parameter));
  }

  private static MemorySegment pointer(MemorySegment result) {
    if (!result.isNative()) {
      throw new IllegalArgumentException("a callback returned heap memory");
    }
    return result;
  }

  private static void report(Throwable thrown) {
    try {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    } catch (Throwable alsoFailed) {
      return; // as the JVM does with what such a handler throws
    }
  }

  private static FunctionDescriptor descriptor(String signature) {
    MemoryLayout[] parameters = new MemoryLayout[signature.length() - 1];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = layout(signature.charAt(i + 1));
    }
    return signature.charAt(0) == 'V'
        ? FunctionDescriptor.ofVoid(parameters)
        : FunctionDescriptor.of(layout(signature.charAt(0)), parameters);
  }

  private static MemoryLayout layout(char letter) {
    return switch (letter) {
      case 'B' -> ValueLayout.JAVA_BYTE;
      case 'S' -> ValueLayout.JAVA_SHORT;
      case 'I' -> ValueLayout.JAVA_INT;
      case 'J' -> ValueLayout.JAVA_LONG;
      case 'F' -> ValueLayout.JAVA_FLOAT;
      case 'D' -> ValueLayout.JAVA_DOUBLE;
      default -> ValueLayout.ADDRESS;
    };
  }
}
