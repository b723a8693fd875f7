package pack.stages.bindings.typed;

import pack.stages.bindings.raw.Carrier;

/** A Java type that stands for one C value, and the code that converts between the two. */
sealed interface Kind {
  /** Where an object comes from: with no reference, or made by a static method or by an object. */
  enum Origin {
    BORROWED,
    STATIC,
    RECEIVER
  }

  String java();

  /** How the raw layer holds it. */
  default Carrier carrier() {
    return Carrier.POINTER;
  }

  default String toRaw(String value) {
    return switch (this) {
      case Plain _ -> value;
      case Flag(Carrier carrier) when carrier == Carrier.INT -> value + " ? 1 : 0";
      case Flag(Carrier carrier) -> "(" + carrier.java() + ") (" + value + " ? 1 : 0)";
      case Wrapped wrapped -> value + "." + wrapped.component() + "()";
      case Reference _ -> value + ".lend(frame)";
      case Structure _ -> value + ".toStruct(frame).segment()";
      case Text _ -> "frame.text(" + value + ")";
    };
  }

  default String fromRaw(String raw, Origin origin) {
    return switch (this) {
      case Plain _ -> raw;
      case Flag _ -> raw + " != 0";
      case Wrapped _ -> "new " + java() + "(" + raw + ")";
      case Reference _ ->
          "new " + java() + "(functions, " + raw + ", " + ownership(raw, origin) + ")";
      case Structure structure -> java() + ".of(" + structure.struct() + ".of(" + raw + "))";
      case Text _ -> "Frame.stringAt(" + raw + ")";
    };
  }

  private static String ownership(String raw, Origin origin) {
    return switch (origin) {
      case BORROWED -> "Life.of(" + raw + "), false";
      case STATIC -> "Life.made(" + raw + ", Life.UNWATCHED), true";
      case RECEIVER -> "Life.made(" + raw + ", this.life), true";
    };
  }

  /** A number or a pointer, as the raw layer has it. */
  record Plain(Carrier carrier) implements Kind {
    @Override
    public String java() {
      return carrier.java();
    }
  }

  /** An integer that is true or false. */
  record Flag(Carrier carrier) implements Kind {
    @Override
    public String java() {
      return "boolean";
    }
  }

  /** A record of one component: a group of enumerants, or the name of an object. */
  record Wrapped(String java, Carrier carrier, String component) implements Kind {}

  /** An object with methods. */
  record Reference(String java) implements Kind {}

  /** A record that is copied to and from a struct. Its raw form is the struct's memory. */
  record Structure(String java, String struct) implements Kind {}

  /** UTF-8 that ends in a zero. */
  record Text() implements Kind {
    @Override
    public String java() {
      return "String";
    }
  }
}
