package pack.stages.bindings.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/**
 * A use of a C type. It prints, and is saved, as C: {@code const char*}, {@code char[64]}.
 *
 * @param name a typedef, a struct or a built-in type such as {@code unsigned int}
 * @param constant whether what is named is {@code const}
 * @param length the elements of an array in a struct; 0 if it is no array
 */
public record CType(String name, boolean constant, int pointers, int length) {
  private static final String CONST = "const ";

  public static CType named(String name) {
    return new CType(name, false, 0, 0);
  }

  /**
   * Reads what {@link #toString} gives.
   *
   * @throws IllegalArgumentException if it is anything else
   */
  @JsonCreator
  public static CType parse(String text) {
    String rest = text.strip();
    boolean constant = rest.startsWith(CONST);
    int length = 0;
    int bracket = rest.indexOf('[');
    if (bracket > 0 && rest.endsWith("]")) {
      length = Integer.parseInt(rest.substring(bracket + 1, rest.length() - 1));
      rest = rest.substring(0, bracket);
    }
    int pointers = 0;
    int end = rest.length();
    while (end > 0 && (rest.charAt(end - 1) == '*' || rest.charAt(end - 1) == ' ')) {
      pointers += rest.charAt(--end) == '*' ? 1 : 0;
    }
    String name = rest.substring(constant ? Math.min(CONST.length(), end) : 0, end);
    if (length < 0 || !isIdentifier(name.replace(' ', '_'))) {
      throw new IllegalArgumentException("\"" + text + "\" is not a C type such as const char*");
    }
    return new CType(name, constant, pointers, length);
  }

  /** Whether the text is a name in C. */
  public static boolean isIdentifier(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
      if (!letter && (i == 0 || c < '0' || c > '9')) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** What a pointer points to, or an array holds. */
  public CType element() {
    return new CType(name, constant, length > 0 ? pointers : pointers - 1, 0);
  }

  @JsonValue
  @Override
  public String toString() {
    return (constant ? CONST : "")
        + name
        + "*".repeat(pointers)
        + (length > 0 ? "[" + length + "]" : "");
  }
}
