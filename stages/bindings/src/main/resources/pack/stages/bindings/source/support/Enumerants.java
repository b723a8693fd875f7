package support;

import java.util.Locale;
import java.util.StringJoiner;

/** Prints the values of a group, given its names with spaces between them and their values. */
final class Enumerants {
  private Enumerants() {}

  /** Of several names for one value, the shortest, which is the one without a vendor's suffix. */
  static String name(long value, String names, long[] values) {
    String[] all = names.split(" ");
    String found = null;
    for (int i = 0; i < values.length; i++) {
      if (values[i] == value && (found == null || all[i].length() < found.length())) {
        found = all[i];
      }
    }
    return found != null ? found : value <= 0 ? Long.toString(value) : hex(value);
  }

  static String bits(long value, String names, long[] values) {
    var text = new StringJoiner(" | ");
    for (long known : values) {
      if (known == value) {
        return name(value, names, values);
      }
    }
    long rest = value;
    for (long known : values) {
      if (Long.bitCount(known) == 1 && (rest & known) != 0) {
        text.add(name(known, names, values));
        rest &= ~known;
      }
    }
    return value == 0 ? "0" : (rest == 0 ? text : text.add(hex(rest))).toString();
  }

  private static String hex(long value) {
    return "0x".concat(Long.toHexString(value).toUpperCase(Locale.ROOT));
  }
}
