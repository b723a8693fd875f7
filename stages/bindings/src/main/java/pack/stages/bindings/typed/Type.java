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

  static Type of(Carrier carrier) {
    return one(new Kind.Plain(carrier));
  }

  static Type many(Kind kind, Form form) {
    return new Type(kind, form, "", false);
  }

  boolean isMany() {
    return form != Form.ONE;
  }

  boolean hasFixedLength() {
    return !length.isEmpty() && Character.isDigit(length.charAt(0));
  }

  /** Whether it is one number or pointer in C. */
  boolean isScalar() {
    return !isOpenEnded() && !(kind instanceof Kind.Structure);
  }

  /** Whether the driver decides its size. */
  boolean isOpenEnded() {
    return isMany() || kind instanceof Kind.Text;
  }

  String asParameter() {
    boolean open = form == Form.LIST && kind instanceof Kind.Reference;
    return spelt(open ? "? extends " + kind.java() : kind.java(), "");
  }

  String asResult() {
    return optional ? "Optional<" + kind.java() + ">" : spelt(kind.java(), "");
  }

  /** As a result, for a file that imports nothing. */
  String qualified(String typedPackage) {
    String name =
        switch (kind) {
          case Kind.Plain _ when kind.carrier() == Carrier.POINTER ->
              "java.lang.foreign.MemorySegment";
          case Kind.Plain _, Kind.Flag _, Kind.Text _ -> kind.java();
          default -> typedPackage + "." + kind.java();
        };
    return optional ? "java.util.Optional<" + name + ">" : spelt(name, "java.util.");
  }

  /** What tells one overload from another. */
  String erasure() {
    return form == Form.LIST ? "List" : kind.java() + (isMany() ? "[]" : "");
  }

  private String spelt(String element, String util) {
    return switch (form) {
      case ONE -> element;
      case ARRAY -> element + "[]";
      case VARARGS -> element + "...";
      case LIST -> util + "List<" + element + ">";
    };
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
