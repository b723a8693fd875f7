package pack.stages.release.site;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import pack.api.Nearest;
import pack.api.Place;
import pack.support.Slashes;

/**
 * A parsed page of a guide.
 *
 * @param source its Markdown file, relative to the pipeline file
 * @param target its HTML file, relative to the site
 */
record Page(Path source, Path target, Node document, List<Section> sections) {
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();

  /** A heading, with the anchor that GitHub would give it. */
  record Section(Heading heading, String text, String id) {}

  static Page parse(Path source, Path target, String markdown) {
    Node document = PARSER.parse(markdown);
    IdGenerator ids = IdGenerator.builder().build();
    var sections = new ArrayList<Section>();
    for (Heading heading : find(document, Heading.class)) {
      String text = plain(heading);
      sections.add(new Section(heading, text, ids.generateId(text)));
    }
    return new Page(source, target, document, sections);
  }

  String title() {
    return sections.isEmpty()
        ? source.getFileName().toString().replaceFirst("\\.md$", "")
        : sections.getFirst().text();
  }

  /** The file at a path from this page; empty if this system allows no such name. */
  Optional<Path> neighbour(String path) {
    try {
      return Optional.of(source.resolveSibling(path).normalize());
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  /** Suggests the files that a wrong path from this page may have meant. */
  String hint(String path, Stream<Path> files) {
    Path folder = source.resolveSibling("");
    return Nearest.hint(path, files.map(file -> Slashes.within(folder, file)).toList());
  }

  /** The first sentence of the first paragraph. */
  String summary() {
    return all(Paragraph.class).stream()
        .map(Page::plain)
        .findFirst()
        .orElse("")
        .replaceFirst("(?<=\\.)\\s.*", "");
  }

  /** Every node of a kind, in reading order. */
  <T extends Node> List<T> all(Class<T> kind) {
    return find(document, kind);
  }

  Place placeOf(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    return new Place(
        Slashes.of(source), spans.isEmpty() ? 0 : spans.getFirst().getLineIndex() + 1, 0);
  }

  private static <T extends Node> List<T> find(Node root, Class<T> kind) {
    var found = new ArrayList<T>();
    var pending = new ArrayDeque<Node>(List.of(root));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (kind.isInstance(node)) {
        found.add(kind.cast(node));
      }
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        pending.push(child);
      }
    }
    return found;
  }

  private static String plain(Node node) {
    var text = new StringBuilder();
    for (Node part : find(node, Node.class)) {
      switch (part) {
        case Text words -> text.append(words.getLiteral());
        case Code code -> text.append(code.getLiteral());
        case SoftLineBreak _ -> text.append(' ');
        default -> {}
      }
    }
    return text.toString();
  }
}
