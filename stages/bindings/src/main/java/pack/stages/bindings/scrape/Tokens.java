package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.List;
import pack.stages.bindings.model.CType;

/** A cursor over C text. Past the end, the token is empty. */
final class Tokens {
  private static final int MOST_TOKENS = 4096;
  private static final int MOST_NESTING = 32;

  private final List<String> tokens = new ArrayList<>();
  private int at;

  Tokens(String text) {
    int nesting = 0;
    for (int start = 0, end; start < text.length(); start = end) {
      end = endOfToken(text, start);
      char first = text.charAt(start);
      if (first > ' ' && !Character.isSpaceChar(first) && !(first == '/' && end > start + 1)) {
        tokens.add(text.substring(start, end));
        nesting += first == '(' || first == '{' ? 1 : first == ')' || first == '}' ? -1 : 0;
        if (nesting > MOST_NESTING || tokens.size() > MOST_TOKENS) {
          throw new Unreadable("its C text is too long or nests too deep");
        }
      }
    }
  }

  private static int endOfToken(String text, int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (isWordPart(first)) {
      String exponent = text.regionMatches(true, start, "0x", 0, 2) ? "pP" : "eE";
      while (end < text.length()
          && (isWordPart(text.charAt(end)) || (first <= '9' && isSignAfter(exponent, text, end)))) {
        end++;
      }
    } else if (first == '"') {
      end = after(text, "\"", end);
    } else if (first == '/' && text.startsWith("*", end)) {
      end = after(text, "*/", end + 1);
    } else if (first == '/' && text.startsWith("/", end)) {
      end = after(text, "\n", end);
    } else if ((first == '<' || first == '>') && end < text.length() && text.charAt(end) == first) {
      end++;
    }
    return end;
  }

  private static int after(String text, String closer, int from) {
    int found = text.indexOf(closer, from);
    return found < 0 ? text.length() : found + closer.length();
  }

  private static boolean isWordPart(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '_'
        || c == '.';
  }

  private static boolean isSignAfter(String letters, String text, int index) {
    return "+-".indexOf(text.charAt(index)) >= 0 && letters.indexOf(text.charAt(index - 1)) >= 0;
  }

  String peek() {
    return peek(0);
  }

  String peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
  }

  String next() {
    if (at >= tokens.size()) {
      throw unexpected();
    }
    return tokens.get(at++);
  }

  /** Moves past the token if it is the next one. */
  boolean take(String token) {
    boolean found = peek().equals(token);
    at += found ? 1 : 0;
    return found;
  }

  void expect(String token) {
    if (!take(token)) {
      throw unexpected();
    }
  }

  void expectEnd() {
    if (at < tokens.size()) {
      throw unexpected();
    }
  }

  boolean atName() {
    return CType.isIdentifier(peek());
  }

  String name() {
    if (!atName()) {
      throw unexpected();
    }
    return next();
  }

  Unreadable unexpected() {
    return new Unreadable(
        peek().isEmpty()
            ? "its C text ends too soon"
            : "unexpected \"" + peek() + "\" in its C text");
  }
}
