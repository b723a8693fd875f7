package pack.opengl;

import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * How {@link GL} finds its commands: through the get-proc-address of EGL, GLX or WGL, whichever has
 * a context current on the calling thread, unless {@link #load} has named another.
 */
public class GLLoader {
  private static volatile ToLongFunction<String> chosen;

  static final Addresses ADDRESSES =
      new Addresses() {
        @Override
        MemorySegment find(String command) {
          return address(command);
        }
      };

  GLLoader() {}

  /**
   * From now on finds commands through {@code lookup}, which gives an address or 0: for example
   * {@code GLFW::glfwGetProcAddress}. Call it again after a change to a context of another driver.
   */
  public static void load(ToLongFunction<String> lookup) {
    chosen = lookup;
    ADDRESSES.forget();
  }

  /** Whether the current context has at least this version of OpenGL, or of OpenGL ES. */
  public static boolean hasVersion(int major, int minor) {
    return CurrentContext.query().hasVersion(major, minor);
  }

  /** Whether the current context has an extension, such as {@code GL_KHR_debug}. */
  public static boolean hasExtension(String name) {
    return extensions().contains(name);
  }

  /** The extensions of the current context, sorted. */
  public static Set<String> extensions() {
    return CurrentContext.query().extensions();
  }

  static MemorySegment address(String command) {
    ToLongFunction<String> lookup = chosen;
    if (lookup != null) {
      return MemorySegment.ofAddress(lookup.applyAsLong(command));
    }
    for (WindowSystem system : WindowSystem.values()) {
      if (system.hasCurrentContext()) {
        return system.find(command);
      }
    }
    throw new MissingFunctionException(command, "no OpenGL context is current on this thread");
  }
}
