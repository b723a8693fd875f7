package pack.stages.bindings.typed;

/** What fills one parameter of a command. Each is shown as a table line spells it. */
sealed interface Slot {
  /** One that may be a parameter of the method. */
  sealed interface Named extends Slot {
    String name();
  }

  /** {@code this}. */
  record Receiver() implements Slot {}

  /** {@code NULL}, a number or an enumerant, as Java code. */
  record Constant(String code) implements Slot {
    static final Constant NULL = new Constant("MemorySegment.NULL");
  }

  /**
   * {@code Type name}, a parameter of the method.
   *
   * @param terminated {@code terminated long... name}: a zero is added to the list
   */
  record In(Type type, String name, boolean terminated) implements Named {
    In(Type type, String name) {
      this(type, name, false);
    }
  }

  /** {@code offset name}: a {@code long} that the command takes as a pointer. */
  record Offset(String name) implements Named {}

  /** {@code source name}, {@code target name} or {@code kept name}: untyped memory. */
  record Memory(Use use, String name) implements Named {}

  /** What the driver does with memory. */
  enum Use {
    /** Reads it before the call returns. */
    SOURCE,
    /** Writes it before the call returns. */
    TARGET,
    /** Uses it later. */
    KEPT
  }

  /** {@code name.length}, {@code name.length / 4} or {@code name.bytes}. */
  record Count(String of, int stride, boolean bytes) implements Slot {}

  /** {@code once Type name} or {@code lasting Type name}; the type may end in {@code ?}. */
  record Callback(String type, String name, boolean once, boolean optional) implements Named {
    boolean isRunnable() {
      return type.equals("Runnable");
    }
  }

  /** {@code data}: the pointer that the driver hands to the callback. */
  record Data() implements Slot {}

  /** {@code status}: where the driver puts the error code. */
  record Status() implements Slot {}

  /** {@code out}, the method's result, or {@code out Type name}, a component of it. */
  record Out(Type type, String name) implements Slot {}

  /**
   * {@code out.length} or {@code out.bytes}: the room for the result.
   *
   * @param name empty, or the parameter in which the caller chooses it
   */
  record Capacity(boolean bytes, String name) implements Named {}

  /** {@code found}: where the driver says how long the result is. */
  record Found() implements Slot {}
}
