package pack.stages.release.site;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.support.Markup;

/** Colours code when the site is built, so that its pages need no script. */
final class Highlighter {
  private static final List<String> KINDS = List.of("comment", "string", "keyword", "constant");

  // Possessive groups match in a loop, where plain ones would recurse once for each character.
  private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
  private static final String SLASHES = "//.*|/\\*(?s:.*?)\\*/";
  private static final String CONSTANT = "\\b(?:\\d[\\w.]*|[A-Z][A-Z\\d]*_\\w+|true|false|null)\\b";
  private static final String STATEMENTS =
      "break case char continue default do double else enum float for if int long return short"
          + " static switch void volatile while ";

  private static final Pattern JAVA =
      syntax(
          SLASHES,
          "\"\"\"(?s:.*?)(?<!\\\\)\"\"\"|" + QUOTED,
          "@\\w+|"
              + words(
                  STATEMENTS
                      + "abstract assert boolean byte catch class extends final finally implements"
                      + " import instanceof interface module new package permits private protected"
                      + " public record sealed super synchronized this throw throws try var yield"),
          CONSTANT);
  private static final Pattern C =
      syntax(
          SLASHES,
          QUOTED,
          "(?m:^#\\w+)|"
              + words(
                  STATEMENTS
                      + "bool buffer const constant global in kernel layout local out sizeof struct"
                      + " typedef uint uniform unsigned __constant __global __kernel __local"
                      + " [iu]?vec[234] mat[234]"),
          CONSTANT);
  private static final Pattern SHELL =
      syntax("(?<!\\S)#.*", QUOTED, "(?<!\\S)--?\\w[\\w-]*", "\\$\\w+");
  private static final Pattern XML =
      syntax("<!--(?s:.*?)-->", "(?<==)\"[^\"]*\"", "</?[\\w:.-]+>?", "&\\w+;");
  private static final Pattern YAML =
      syntax("(?<!\\S)#.*", QUOTED, "(?<![\\w.-])[\\w.-]++(?=:\\s)", CONSTANT);

  private Highlighter() {}

  /** The code as HTML. An unknown language is only escaped. */
  static String html(String code, String language) {
    Pattern syntax =
        switch (language) {
          case "java" -> JAVA;
          case "c", "cl", "opencl", "glsl" -> C;
          case "sh", "bash", "shell" -> SHELL;
          case "xml", "html" -> XML;
          case "yaml", "yml", "json" -> YAML;
          default -> null;
        };
    if (syntax == null) {
      return Markup.escape(code);
    }
    var html = new StringBuilder();
    int done = 0;
    for (Matcher token = syntax.matcher(code); token.find(); done = token.end()) {
      html.append(Markup.escape(code.substring(done, token.start())));
      for (int group = 1; group <= KINDS.size(); group++) {
        if (token.group(group) != null) {
          html.append("<span class=\"" + KINDS.get(group - 1) + "\">");
          html.append(Markup.escape(token.group())).append("</span>");
        }
      }
    }
    return html.append(Markup.escape(code.substring(done))).toString();
  }

  private static Pattern syntax(String comment, String string, String keyword, String constant) {
    return Pattern.compile("(" + String.join(")|(", comment, string, keyword, constant) + ")");
  }

  private static String words(String spaced) {
    return "(?<![\\w.])(?:" + spaced.replace(' ', '|') + ")\\b";
  }
}
