package pack.stages.bindings.typed;

/** Says that the registry lacks something that a typed member needs, so that it is left out. */
final class Absent extends RuntimeException {
  private static final long serialVersionUID = 1;

  Absent(String reason) {
    super(reason, null, false, false);
  }

  static Absent name(String name) {
    return new Absent("there is no " + name);
  }
}
