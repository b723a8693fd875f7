package pack.app.host;

import pack.api.PackException;

/** Chooses the host. It goes by name, so that no class of another system is ever loaded. */
final class Hosts {
  private static final String VARIABLE = "PACK_HOST";

  static final Host CURRENT = load(choose());

  private Hosts() {}

  /** Throws if {@code PACK_HOST} is set to what it cannot be. */
  static void checkChoice() {
    String asked = System.getenv(VARIABLE);
    if (asked != null && !asked.isEmpty() && !asked.equals("portable")) {
      throw new PackException(VARIABLE + " is \"" + asked + "\". It can be portable, or unset.");
    }
  }

  private static String choose() {
    String system = System.getProperty("os.name");
    boolean own = !"portable".equals(System.getenv(VARIABLE));
    if (own && system.equals("Linux")) {
      return "pack.app.host.linux.LinuxHost";
    }
    return own && system.startsWith("Windows")
        ? "pack.app.host.windows.WindowsHost"
        : "pack.app.host.portable.PortableHost";
  }

  private static Host load(String name) {
    try {
      return Class.forName(name).asSubclass(Host.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
