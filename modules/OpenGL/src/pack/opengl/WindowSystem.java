package pack.opengl;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Optional;

/** A library that makes OpenGL contexts and hands out their commands. */
@SuppressWarnings("ImmutableEnumChecker") // each opens its library when first asked
enum WindowSystem {
  EGL("eglGetProcAddress", "eglGetCurrentContext", "libEGL.so.1", "libEGL.dll"),
  GLX("glXGetProcAddressARB", "glXGetCurrentContext", "libGLX.so.0", "libGL.so.1"),
  WGL("wglGetProcAddress", "wglGetCurrentContext", "opengl32.dll"),
  /** The framework exports every command, and has nothing to ask for an address. */
  CGL("", "CGLGetCurrentContext", "/System/Library/Frameworks/OpenGL.framework/OpenGL");

  private static final MethodHandle LOOK_UP = Native.downcall("PP");

  private final String getProcAddress;
  private final String getCurrentContext;
  private final String[] names;
  private volatile Optional<SymbolLookup> library;

  WindowSystem(String getProcAddress, String getCurrentContext, String... names) {
    this.getProcAddress = getProcAddress;
    this.getCurrentContext = getCurrentContext;
    this.names = names;
  }

  /** One of its own commands, or one of a context that it made; 0 if there is none. */
  long find(String command) {
    if (library().isEmpty()) {
      throw new MissingFunctionException(command, names[0] + " cannot be loaded. Install it.");
    }
    MemorySegment exported = exported(command);
    if (exported.address() == 0 && this == WGL) {
      // WGL's registry has SwapBuffers and the commands for pixel formats, which are GDI's.
      exported = Native.library("gdi32.dll").orElseThrow().find(command).orElse(exported);
    }
    if (exported.address() != 0 || this == CGL) {
      return exported.address();
    }
    try (Arena arena = Arena.ofConfined()) {
      long address = call(exported(getProcAddress), arena.allocateFrom(command));
      // Some drivers for Windows say "none" with one of these.
      return address >= -1 && address <= 3 ? 0 : address;
    }
  }

  boolean hasCurrentContext() {
    MemorySegment function = exported(getCurrentContext);
    // It takes no argument and ignores this one, which spares linking another signature.
    return function.address() != 0 && call(function, MemorySegment.NULL) != 0;
  }

  private static long call(MemorySegment function, MemorySegment argument) {
    try {
      return ((MemorySegment) LOOK_UP.invokeExact(function, argument)).address();
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  Addresses addresses() {
    return new Addresses() {
      @Override
      long find(String command) {
        return WindowSystem.this.find(command);
      }
    };
  }

  private MemorySegment exported(String name) {
    return library().isEmpty()
        ? MemorySegment.NULL
        : library().get().find(name).orElse(MemorySegment.NULL);
  }

  private Optional<SymbolLookup> library() {
    if (library == null) {
      library = Native.library(names);
    }
    return library;
  }
}
