package pack.app.host;

/** Chooses the host. It goes by name, so that no class of another system is ever loaded. */
final class Hosts {
  static final Host CURRENT = load("pack.app.host.linux.LinuxHost");

  private Hosts() {}

  private static Host load(String name) {
    try {
      return Class.forName(name).asSubclass(Host.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
