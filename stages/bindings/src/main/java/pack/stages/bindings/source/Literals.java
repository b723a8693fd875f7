package pack.stages.bindings.source;

import java.util.Locale;
import pack.stages.bindings.model.Enumerant;

/** Values and text as Java source. */
public final class Literals {
  private Literals() {}

  public static String type(Enumerant.Kind kind) {
    return switch (kind) {
      case POINTER -> "MemorySegment";
      case STRING -> "String";
      case INT, LONG, FLOAT, DOUBLE -> kind.name().toLowerCase(Locale.ROOT);
    };
  }

  public static String value(Enumerant item) {
    return switch (item.kind()) {
      case INT -> integer(item.value());
      case LONG -> integer(item.value()) + "L";
      case POINTER -> "MemorySegment.ofAddress(" + integer(item.value()) + "L)";
      case FLOAT -> real(item.value(), "Float", "f");
      case DOUBLE -> real(item.value(), "Double", "");
      case STRING -> string(item.value());
    };
  }

  private static String integer(String decimal) {
    if (decimal.startsWith("-") || decimal.length() <= 2) {
      return decimal;
    }
    return "0x" + Long.toHexString(Long.parseUnsignedLong(decimal)).toUpperCase(Locale.ROOT);
  }

  private static String real(String printed, String box, String suffix) {
    return switch (printed) {
      case "NaN" -> box + ".NaN";
      case "Infinity" -> box + ".POSITIVE_INFINITY";
      case "-Infinity" -> box + ".NEGATIVE_INFINITY";
      default -> printed + suffix;
    };
  }

  public static String string(String text) {
    var out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        out.append('\\').append(c >> 6).append((c >> 3) & 7).append(c & 7);
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
