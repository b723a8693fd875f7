package pack.stages.bindings.descriptions.asciidoc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.descriptions.text.Span;

/**
 * Finds what the specification says of enumerants. Each is introduced once, as {@code
 * {NAME_anchor}}: in a row of a table, or at the start of a paragraph or an item. A property that
 * is also a query has a second row, as plain {@code {NAME}}.
 */
final class Enumerants {
  private static final Pattern ANCHOR = Pattern.compile("\\{(CL_\\w+)_anchor}");
  private static final Pattern SECOND_ROW = Pattern.compile("\\s*\\{(CL_\\w+)}");
  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\s*(?:\\*+ +)?\\{(CL_\\w+)_anchor}(?: ?footnote:\\S*])?( *-+ |: | (?=[A-Za-z]))(?!or\\b)(.*)");
  private static final Pattern CELL = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern SPAN = Pattern.compile("(?m)^\\s*[\\d.]+\\+\\|");
  private static final Pattern COLUMNS = Pattern.compile("\\[.*cols=\"([^\"]*)\".*");

  private final Inline inline;
  private final Map<String, List<Block>> found = new HashMap<>();
  private final Map<String, List<Block>> secondRows = new HashMap<>();
  private final Set<String> queries = new HashSet<>();

  Enumerants(Inline inline) {
    this.inline = inline;
  }

  Map<String, List<Block>> found() {
    var all = new HashMap<>(found);
    secondRows.forEach((name, row) -> all.merge(name, row, Enumerants::alsoAQuery));
    return all;
  }

  /** Those that a table gives a return type. */
  Set<String> queries() {
    return queries;
  }

  void read(List<String> lines) {
    int opened = -1;
    for (int i = 0; i < lines.size(); i++) {
      Matcher definition = DEFINITION.matcher(lines.get(i));
      if (definition.matches() && startsText(lines, i)) {
        readDefinition(definition, lines.subList(i + 1, lines.size()));
      } else if (lines.get(i).startsWith("|===") && opened < 0) {
        opened = i;
      } else if (lines.get(i).startsWith("|===")) {
        readTable(opened > 0 ? lines.get(opened - 1) : "", lines.subList(opened + 1, i));
        opened = -1;
      }
    }
  }

  private static List<Block> alsoAQuery(List<Block> property, List<Block> query) {
    return Stream.of(query, List.<Block>of(Block.Paragraph.of("As a property:")), property)
        .flatMap(List::stream)
        .toList();
  }

  private static boolean startsText(List<String> lines, int index) {
    return index == 0
        || lines.get(index).strip().startsWith("*")
        || lines.get(index - 1).matches("|.* \\+|include::.*");
  }

  private void readDefinition(Matcher definition, List<String> following) {
    boolean isSubject = definition.group(2).isBlank() && definition.group(3).matches("[a-z].*");
    var text = new ArrayList<String>();
    String opening = definition.group(3);
    text.add(
        isSubject ? "{" + definition.group(1) + "} " + opening : Description.capitalized(opening));
    following.stream()
        .takeWhile(line -> !line.matches("\\s*([|*].*|\\{\\w+_anchor}.*)?"))
        .forEach(text::add);
    found.putIfAbsent(definition.group(1), Prose.read(text, inline));
  }

  private void readTable(String attributes, List<String> lines) {
    String body =
        lines.stream().filter(line -> !Prose.isComment(line)).collect(Collectors.joining("\n"));
    if (!body.contains("_anchor}") || SPAN.matcher(body).find()) {
      return;
    }
    Matcher declared = COLUMNS.matcher(attributes);
    int columns =
        declared.matches()
            ? declared.group(1).split(",", -1).length
            : CELL.split(body.strip().lines().findFirst().orElseThrow()).length - 1;
    List<String> cells =
        Stream.of(CELL.split(body, -1)).skip(1).map(cell -> cell.replace("\\|", "|")).toList();
    for (int start = columns; columns > 1 && start + columns <= cells.size(); start += columns) {
      readRow(cells.subList(0, columns), cells.subList(start, start + columns));
    }
  }

  private void readRow(List<String> headings, List<String> cells) {
    int named = 0;
    while (named < cells.size() && !ANCHOR.matcher(cells.get(named)).find()) {
      named++;
    }
    boolean query = headings.stream().map(String::strip).anyMatch("Return Type"::equalsIgnoreCase);
    Matcher second = SECOND_ROW.matcher(cells.getFirst());
    if (query && named > 0 && second.lookingAt()) {
      secondRows.put(second.group(1), rowText(headings, cells, 0));
      queries.add(second.group(1));
    } else if (named == 0
        || (named < cells.size() && !heading(headings, named).endsWith("Description"))) {
      List<Block> text = rowText(headings, cells, named);
      for (MatchResult anchor : ANCHOR.matcher(cells.get(named)).results().toList()) {
        found.put(anchor.group(1), text);
        if (query) {
          queries.add(anchor.group(1));
        }
      }
    }
  }

  /** The description, then each other cell but the name's under its heading. */
  private List<Block> rowText(List<String> headings, List<String> cells, int named) {
    var text = new ArrayList<Block>();
    var facts = new ArrayList<Block>();
    for (int column = 0; column < cells.size(); column++) {
      String heading = heading(headings, column);
      List<Block> cell = Prose.read(cells.get(column).strip().lines().toList(), inline);
      if (column != named && heading.endsWith("Description")) {
        text.addAll(cell);
      } else if (column != named && !cell.isEmpty()) {
        facts.add(labelled(heading, cell));
      }
    }
    text.addAll(facts);
    return text;
  }

  private String heading(List<String> headings, int column) {
    return Span.plain(inline.read(headings.get(column).strip())).strip();
  }

  private static Block labelled(String heading, List<Block> cell) {
    var spans = new ArrayList<Span>(List.of(new Span.Text(heading + ":")));
    for (Block block : cell) {
      if (block instanceof Block.Paragraph paragraph) {
        spans.add(new Span.Text(" "));
        spans.addAll(paragraph.spans());
      }
    }
    return new Block.Paragraph(spans);
  }
}
