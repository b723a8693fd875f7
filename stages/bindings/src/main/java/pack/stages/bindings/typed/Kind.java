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

  String toRaw(String value);

  String fromRaw(String raw, Origin origin);

  /** A number or a pointer, as the raw layer has it. */
  record Plain(Carrier carrier) implements Kind {
    @Override
    public String java() {
      return carrier.java();
    }

    @Override
    public String toRaw(String value) {
      return value;
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return raw;
    }
  }

  /** An integer that is true or false. */
  record Flag(Carrier carrier) implements Kind {
    @Override
    public String java() {
      return "boolean";
    }

    @Override
    public String toRaw(String value) {
      String number = value + " ? 1 : 0";
      return carrier == Carrier.INT ? number : "(" + carrier.java() + ") (" + number + ")";
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return raw + " != 0";
    }
  }

  /** A record of one component: a group of enumerants, or the name of an object. */
  record Wrapped(String java, Carrier carrier, String component) implements Kind {
    @Override
    public String toRaw(String value) {
      return value + "." + component + "()";
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return "new " + java + "(" + raw + ")";
    }
  }

  /** An object with methods. */
  record Reference(String java) implements Kind {
    @Override
    public String toRaw(String value) {
      return value + ".lend(frame)";
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return switch (origin) {
        case BORROWED -> "new %s(functions, %s, Life.of(%2$s), false)".formatted(java, raw);
        case STATIC ->
            "new %s(functions, %s, Life.made(%2$s, Life.UNWATCHED), true)".formatted(java, raw);
        case RECEIVER ->
            "new %s(functions, %s, Life.made(%2$s, this.life), true)".formatted(java, raw);
      };
    }
  }

  /** A record that is copied to and from a struct. Its raw form is the struct's memory. */
  record Structure(String java, String struct) implements Kind {
    @Override
    public String toRaw(String value) {
      return value + ".toStruct(frame).segment()";
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return java + ".of(" + struct + ".of(" + raw + "))";
    }
  }

  /** UTF-8 that ends in a zero. */
  record Text() implements Kind {
    @Override
    public String java() {
      return "String";
    }

    @Override
    public String toRaw(String value) {
      return "frame.text(" + value + ")";
    }

    @Override
    public String fromRaw(String raw, Origin origin) {
      return "Frame.stringAt(" + raw + ")";
    }
  }
}
