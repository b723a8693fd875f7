package pack.stages.bindings.typed;

import java.util.Locale;
import pack.stages.bindings.raw.Carrier;

/**
 * The type of a parameter or a result.
 *
 * @param length empty, a number, or the parameter that it must be as long as
 * @param optional a parameter may be null, and a result is an {@code Optional}
 */
record Type(Kind kind, Form form, String length, boolean optional) {
  /** How many values there are, and what holds them. */
  enum Form {
    ONE,
    ARRAY,
    VARARGS,
    LIST
  }

  static Type one(Kind kind) {
    return new Type(kind, Form.ONE, "", false);
  }

  static Type many(Kind kind, Form form) {
    return new Type(kind, form, "", false);
  }

  boolean isMany() {
    return form != Form.ONE;
  }

  /** Whether the driver decides its size. */
  boolean isOpenEnded() {
    return isMany() || kind instanceof Kind.Text;
  }

  String asParameter() {
    return switch (form) {
      case ONE -> kind.java();
      case ARRAY -> kind.java() + "[]";
      case VARARGS -> kind.java() + "...";
      case LIST -> "List<" + kind.java() + ">";
    };
  }

  String asResult() {
    return optional ? "Optional<" + kind.java() + ">" : asParameter();
  }

  /** The code for the number of elements in a variable of this type. */
  String sizeOf(String variable) {
    return variable + (form == Form.LIST ? ".size()" : ".length");
  }

  /** The code for the layout of one element. */
  String layout() {
    return kind instanceof Kind.Structure structure
        ? structure.struct() + ".LAYOUT"
        : kind instanceof Kind.Text && !isMany() ? Carrier.BYTE.layout() : kind.carrier().layout();
  }

  /** The code for the size of one element. */
  String elementBytes() {
    return switch (kind) {
      case Kind.Structure _ -> layout() + ".byteSize()";
      case Kind.Text _ when !isMany() -> "1";
      default ->
          switch (kind.carrier()) {
            case INT -> "Integer.BYTES";
            case POINTER -> "Long.BYTES";
            default -> capitalized(kind.carrier().java()) + ".BYTES";
          };
    };
  }

  static String capitalized(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
