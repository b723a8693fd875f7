package pack.stages.bindings.descriptions.asciidoc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pack.stages.bindings.descriptions.text.Span;
import pack.stages.bindings.descriptions.text.Span.Style;

/** Reads the markup within a paragraph. What is not well-formed markup stays text. */
final class Inline {
  /** Bounding each construct keeps the search linear in a paragraph full of lone marks. */
  private static final String SOME = "(?:\\S|\\S.{0,600}?\\S)";

  private static final Pattern MARKUP =
      Pattern.compile(
          String.join(
              "|",
              "\\s*footnote:[\\w-]*\\[[^]]{0,2000}]",
              " \\+(?<newline>\\n)",
              " \\+$",
              "<<(?<id>[\\w{}:.-]+)(?:,\\s*(?<label>.{1,600}?))?>>",
              "(?:link:|https?://|\\{\\w+URL})[^\\s\\[]{0,600}\\[(?<link>[^]]{1,600}?)\\^?]",
              "pass:\\w*\\[(?<pass>[^]]{0,600})]",
              "\\[\\[[\\w-]+]]",
              "\\[(?:eq|\\.\\w+)]#(?<role>[^#]{1,600})#",
              "\\{(?<attribute>[\\w-]+)}",
              "`\\+(?<literal>[^`]{1,600})\\+`",
              "`(?<code>[^`]{1,600})`",
              "(?<![\\w*])\\*\\*(?<strong>" + SOME + ")\\*\\*",
              "(?<![\\w*])\\*(?![/*])(?<bold>" + SOME + ")\\*(?![\\w/])",
              "(?<!\\w)__(?<emphasis>[a-z]\\w{0,100}?)__(?![\\w(])",
              "(?<!\\w)_(?!_)(?<italic>[^\\s_][^_]{0,600}(?:(?<!\\s)_\\w[^_]{0,600}){0,9}?(?<!\\s))_(?!\\w)",
              "\\^(?<sup>[^\\s^]{1,40})\\^",
              "~(?<sub>[^\\s~]{1,40})~"),
          Pattern.DOTALL);
  private static final Pattern ATTRIBUTE = Pattern.compile("\\{([\\w-]+)}");
  private static final Pattern API_NAME =
      Pattern.compile("(?i:cl_\\w+)|cl[A-Z]\\w*|\\w+_TYPE|opencl_c_\\w+");
  private static final Map<String, String> SYMBOLS =
      Map.of(
          "times", "×", "geq", "≥", "leq", "≤", "gt", ">", "lt", "<", "plus", "+", "pp", "++",
          "cpp", "C++", "empty", "", "nbsp", " ");

  private final Map<String, String> titles;

  /** Takes the titles of the sections and tables that references may name, by their ids. */
  Inline(Map<String, String> titles) {
    this.titles = titles;
  }

  List<Span> read(String text) {
    var spans = new ArrayList<Span>();
    Matcher markup = MARKUP.matcher(text);
    int done = 0;
    while (markup.find()) {
      addText(spans, text.substring(done, markup.start()));
      spans.addAll(convert(markup));
      done = markup.end();
    }
    addText(spans, text.substring(done));
    return spans;
  }

  private static void addText(List<Span> spans, String text) {
    if (!text.isEmpty()) {
      spans.add(new Span.Text(text.replace('\n', ' ').replace(" -- ", " — ")));
    }
  }

  private List<Span> convert(Matcher markup) {
    for (String group : List.of("label", "link", "role")) {
      if (markup.group(group) != null) {
        return read(markup.group(group));
      }
    }
    if (markup.group("attribute") != null) {
      String name = markup.group("attribute");
      String value = attribute(name);
      return List.of(API_NAME.matcher(name).matches() ? Span.code(value) : new Span.Text(value));
    }
    if (markup.group("literal") != null) {
      return List.of(Span.code(markup.group("literal")));
    }
    if (markup.group("code") != null) {
      return List.of(Span.code(substitute(markup.group("code")).replace('\n', ' ')));
    }
    if (markup.group("id") != null) {
      String id = markup.group("id");
      return new Inline(Map.of()).read(titles.getOrDefault(id, id.replace('-', ' ')));
    }
    if (markup.group("pass") != null) {
      return List.of(new Span.Text(substitute(markup.group("pass"))));
    }
    if (markup.group("newline") != null) {
      return List.of(new Span.LineBreak());
    }
    var spans = new ArrayList<Span>();
    addStyled(spans, Style.BOLD, markup.group("strong"));
    addStyled(spans, Style.BOLD, markup.group("bold"));
    addStyled(spans, Style.ITALIC, markup.group("emphasis"));
    addStyled(spans, Style.ITALIC, markup.group("italic"));
    addStyled(spans, Style.SUPERSCRIPT, markup.group("sup"));
    addStyled(spans, Style.SUBSCRIPT, markup.group("sub"));
    return spans;
  }

  private void addStyled(List<Span> spans, Style style, @Nullable String text) {
    if (text != null) {
      spans.add(new Span.Styled(style, read(text)));
    }
  }

  private static String substitute(String text) {
    return ATTRIBUTE
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(attribute(match.group(1))));
  }

  /** The suffixes {@code _TYPE} and {@code _EXT} are part of an enumerant's name, but no other. */
  private static String attribute(String name) {
    if (!API_NAME.matcher(name).matches()) {
      return SYMBOLS.getOrDefault(name, "{" + name + "}");
    }
    String bare = name.replaceFirst("_anchor$", "");
    if (bare.startsWith("CL_")) {
      return bare;
    }
    return bare.replaceFirst("_(TYPE|EXT)$", "")
        .replaceFirst("^unsigned_", "unsigned ")
        .replaceFirst("^opencl_c_", "__opencl_c_");
  }
}
