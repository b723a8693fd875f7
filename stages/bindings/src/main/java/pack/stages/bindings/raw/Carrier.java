package pack.stages.bindings.raw;

import pack.stages.bindings.model.Scalar;

/** The Java type that carries a C scalar. */
public enum Carrier {
  VOID('V', "void", ""),
  BYTE('B', "byte", "JAVA_BYTE"),
  SHORT('S', "short", "JAVA_SHORT"),
  INT('I', "int", "JAVA_INT"),
  LONG('J', "long", "JAVA_LONG"),
  FLOAT('F', "float", "JAVA_FLOAT"),
  DOUBLE('D', "double", "JAVA_DOUBLE"),
  POINTER('P', "MemorySegment", "ADDRESS");

  private final char letter;
  private final String java;
  private final String layout;

  Carrier(char letter, String java, String layout) {
    this.letter = letter;
    this.java = java;
    this.layout = layout;
  }

  public static Carrier of(Scalar scalar) {
    return switch (scalar) {
      case VOID -> VOID;
      case I8, U8 -> BYTE;
      case I16, U16 -> SHORT;
      case I32, U32 -> INT;
      case I64, U64 -> LONG;
      case F32 -> FLOAT;
      case F64 -> DOUBLE;
      case POINTER -> POINTER;
    };
  }

  /** C compilers widen a small unsigned argument with zeros, which a Java byte would not get. */
  public static Carrier ofArgument(Scalar scalar) {
    return scalar == Scalar.U8 || scalar == Scalar.U16 ? INT : of(scalar);
  }

  /** Its letter in a signature such as {@code IPJ}, which starts with the result. */
  char letter() {
    return letter;
  }

  public String java() {
    return java;
  }

  public String layout() {
    return "ValueLayout." + layout;
  }
}
