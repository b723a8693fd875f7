package pack.stages.bindings.descriptions.javadoc;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Span;
import pack.stages.bindings.descriptions.text.Span.Style;
import pack.support.Markup;

/** Writes text as lines of HTML that are safe within a doc comment and satisfy doclint. */
final class Html {
  private static final int WIDTH = 92;

  private Html() {}

  /** The blocks, with {@code lead} in place of the first paragraph's opening tag. */
  static List<String> lines(String lead, List<Block> blocks) {
    var lines = new ArrayList<String>();
    String opening = lead;
    for (Block block : blocks) {
      if (block instanceof Block.Paragraph paragraph) {
        if (!isBlank(paragraph.plain())) {
          wrap(opening + spans(paragraph.spans(), Set.of()).strip(), lines);
          opening = "<p>";
        }
        continue;
      }
      List<String> apart = apart(block);
      if (!apart.isEmpty()) {
        if (!opening.isEmpty() && !opening.equals("<p>")) {
          lines.add(opening.strip());
        }
        lines.addAll(apart);
        opening = "<p>";
      }
    }
    return lines;
  }

  private static List<String> apart(Block block) {
    return switch (block) {
      case Block.Paragraph paragraph -> lines("<p>", List.of(paragraph));
      case Block.Items(boolean numbered, List<List<Block>> items) ->
          enclosed(
              numbered ? "ol" : "ul",
              items.stream().flatMap(item -> lines("<li>", item).stream()).map("  "::concat));
      case Block.Listing(String text) ->
          enclosed(
              "pre",
              text.stripTrailing()
                  .stripIndent()
                  .lines()
                  .dropWhile(Html::isBlank)
                  .map(Markup::javadoc));
      case Block.Table table -> enclosed("table", rows(table).stream());
    };
  }

  private static List<String> rows(Block.Table table) {
    var lines = new ArrayList<String>();
    for (Block.Row row : table.rows()) {
      String tag = lines.isEmpty() ? "<th scope=\"col\">" : "<td>";
      lines.add("<tr>");
      for (List<Block> cell : row.cells()) {
        List<String> filled = lines(tag, cell);
        lines.addAll(filled.isEmpty() ? List.of(tag) : filled);
      }
    }
    if (!lines.isEmpty()) {
      lines.addFirst("<caption>" + Markup.javadoc(table.caption()) + "</caption>");
    }
    return lines;
  }

  private static List<String> enclosed(String tag, Stream<String> content) {
    var lines = new ArrayList<>(content.toList());
    if (!lines.isEmpty()) {
      lines.addFirst("<" + tag + ">");
      lines.add("</" + tag + ">");
    }
    return lines;
  }

  /** Doclint refuses an empty element, and one within another of its kind. */
  private static String spans(List<Span> spans, Set<Style> open) {
    var html = new StringBuilder();
    for (Span span : spans) {
      switch (span) {
        case Span.LineBreak _ -> html.append("<br>");
        case Span.Link(String url, String label) ->
            html.append("<a href=\"" + address(url) + "\">" + Markup.javadoc(label) + "</a>");
        case Span.Styled(Style style, List<Span> inner) when open.contains(style) ->
            html.append(spans(inner, open));
        case Span.Styled(Style style, List<Span> inner) when !isBlank(span.plain()) -> {
          Set<Style> within = EnumSet.of(style);
          within.addAll(open);
          html.append("<" + tag(style) + ">" + spans(inner, within) + "</" + tag(style) + ">");
        }
        case Span.Text _, Span.Styled _ -> html.append(Markup.javadoc(span.plain()));
      }
    }
    return html.toString();
  }

  private static String address(String url) {
    return Markup.javadoc(url).replace("\"", "%22").replace(" ", "%20");
  }

  private static String tag(Style style) {
    return switch (style) {
      case CODE -> "code";
      case ITALIC -> "i";
      case BOLD -> "b";
      case SUPERSCRIPT -> "sup";
      case SUBSCRIPT -> "sub";
    };
  }

  private static boolean isBlank(String text) {
    return text.chars().allMatch(c -> Character.isWhitespace(c) || Character.isISOControl(c));
  }

  private static void wrap(String html, List<String> lines) {
    var line = new StringBuilder();
    for (var words = new StringTokenizer(html, " "); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (!line.isEmpty() && line.length() + word.length() >= WIDTH) {
        lines.add(line.toString());
        line.setLength(0);
      }
      line.append(line.isEmpty() ? "" : " ").append(word);
    }
    lines.add(line.toString());
  }
}
