package pack.stages.opencl.child;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The platform and device queries of OpenCL 1.0 to 3.0, as {@link QueryTable} lists them. */
public final class Queries {
  /**
   * A query.
   *
   * @param type how to decode the value; after a colon comes its group of constants
   * @param since the first version that has it, as {@link #version} gives it
   * @param extension one that provides it in any version, or empty
   */
  public record Query(
      String name, boolean ofDevice, int code, String type, int since, String extension) {
    boolean isKnownTo(int version, String extensions) {
      return version >= since
          || (!extension.isEmpty() && (" " + extensions + " ").contains(" " + extension + " "));
    }
  }

  /** A named value of an enumeration or a bit field. */
  public record Constant(String group, String name, long value) {}

  private static final Map<String, Query> QUERIES = new LinkedHashMap<>();
  private static final List<Constant> CONSTANTS = new ArrayList<>();

  static {
    for (String line : QueryTable.TEXT.split("\n")) {
      add(line.split(" "));
    }
  }

  private Queries() {}

  private static void add(String[] words) {
    long value = Long.decode(words[2]);
    if (words[0].equals("constant")) {
      CONSTANTS.add(new Constant(words[3], words[1], value));
      return;
    }
    int since = words[4].equals("-") ? Integer.MAX_VALUE : version(words[4]);
    String extension = words.length > 5 ? words[5] : "";
    QUERIES.put(
        words[1],
        new Query(words[1], words[0].equals("device"), (int) value, words[3], since, extension));
  }

  public static Collection<Query> all() {
    return QUERIES.values();
  }

  public static Query named(String name) {
    return Objects.requireNonNull(QUERIES.get(name), name);
  }

  public static List<Constant> constants() {
    return CONSTANTS;
  }

  /** 102 for {@code 1.2} or {@code OpenCL 1.2 Vendor}; that of 1.0 for text with no version. */
  public static int version(String text) {
    int dot = text.indexOf('.');
    if (dot < 1 || dot + 1 == text.length()) {
      return 100;
    }
    int major = Character.digit(text.charAt(dot - 1), 10);
    int minor = Character.digit(text.charAt(dot + 1), 10);
    return major < 1 || minor < 0 ? 100 : major * 100 + minor;
  }
}
