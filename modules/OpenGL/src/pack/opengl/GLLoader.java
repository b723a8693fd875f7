package pack.opengl;

import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * How {@link GL} finds its commands: through EGL, GLX, WGL or the framework of macOS, whichever has
 * a context current on the calling thread, unless {@link #load} has named another. Those hand out
 * an address for any name at all, so a command counts as there only if the context has a version or
 * an extension that brings it.
 */
public class GLLoader {
  private static volatile ToLongFunction<String> chosen;

  /** The context that was current at the last look-up, or null. */
  private static volatile Capabilities remembered;

  static final Addresses ADDRESSES =
      new Addresses() {
        @Override
        long find(String command) {
          long address = address(command);
          if (address != 0) {
            requireProvided(command);
          }
          return address;
        }
      };

  GLLoader() {}

  /**
   * From now on finds commands through {@code lookup}, which gives an address or 0: for example
   * {@code GLFW::glfwGetProcAddress}.
   */
  public static void load(ToLongFunction<String> lookup) {
    chosen = lookup;
    reload();
  }

  /** Looks commands up afresh. Call it after a change to a context of another driver or version. */
  public static void reload() {
    remembered = null;
    ADDRESSES.forget();
  }

  /** Whether the current context has at least this version of OpenGL, or of OpenGL ES. */
  public static boolean hasVersion(int major, int minor) {
    return current().hasVersion(major, minor);
  }

  /** Whether the current context has an extension, such as {@code GL_KHR_debug}. */
  public static boolean hasExtension(String name) {
    return extensions().contains(name);
  }

  /** The extensions of the current context, sorted. Each call asks the driver. */
  public static Set<String> extensions() {
    return current().extensions();
  }

  static long address(String command) {
    ToLongFunction<String> lookup = chosen;
    if (lookup != null) {
      return lookup.applyAsLong(command);
    }
    for (WindowSystem system : WindowSystem.values()) {
      if (system.hasCurrentContext()) {
        return system.find(command);
      }
    }
    throw new MissingFunctionException(command, Capabilities.NO_CONTEXT);
  }

  private static Capabilities current() {
    Capabilities context = Capabilities.query();
    if (context == null) {
      throw new IllegalStateException(Capabilities.NO_CONTEXT);
    }
    return context;
  }

  private static void requireProvided(String command) {
    List<String> providers = GLProviders.of(command);
    Capabilities context = remembered;
    if (context == null || !context.hasAny(providers)) {
      if (address("glGetString") == 0) {
        return; // There is no context to ask, as with a stand-in for the driver.
      }
      if (providers.isEmpty()) {
        throw new MissingFunctionException(command, "no version or extension brings it");
      }
      context = Capabilities.query();
      if (context == null) {
        throw new MissingFunctionException(command, Capabilities.NO_CONTEXT);
      }
      remembered = context;
      if (!context.hasAny(providers)) {
        throw new MissingFunctionException(
            command, "it needs " + String.join(" or ", providers) + ", which the context lacks");
      }
    }
    if (command.equals("glBegin")) {
      context.extensions(); // From here to glEnd, asking for them would be an error.
    }
  }
}
