package pack.opencl.typed;

/** Where a driver departs from the specification in a way that would leave a program waiting. */
enum Quirk {
  NONE,

  /** {@code clFinish} of rusticl 22 waits only for the commands that it flushes itself. */
  RUSTICL,

  /**
   * Oclgrind runs a queue on the thread that flushes it, and spins there at a user event that is
   * not set. It never makes a callback that is registered after its event has ended.
   */
  OCLGRIND;

  /** That of the driver of an object that is in use. */
  static Quirk of(Life object) {
    Gates context = object.nearest(Gates.class);
    return context == null ? NONE : context.quirk();
  }

  static Quirk of(Platform platform) {
    return switch (platform.name()) {
      case "rusticl" -> RUSTICL;
      case "Oclgrind" -> OCLGRIND;
      default -> NONE;
    };
  }
}
