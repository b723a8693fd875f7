package pack.stages.bindings.descriptions.docbook;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import pack.api.PackException;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Span;
import pack.stages.bindings.descriptions.text.Span.Style;

/** Turns DocBook elements into text. An unknown element stands for what is in it. */
final class Content {
  private final PageFiles files;
  private final Deque<String> including = new ArrayDeque<>();

  Content(PageFiles files, String page) {
    this.files = files;
    including.push(page);
  }

  /**
   * What is in an element. DocBook allows lists and tables within a paragraph, and HTML does not.
   */
  List<Block> blocks(Element parent) throws IOException {
    var blocks = new ArrayList<Block>();
    var spans = new ArrayList<Span>();
    for (Node node : Elements.nodes(parent)) {
      Optional<List<Block>> apart = node instanceof Element child ? block(child) : Optional.empty();
      if (apart.isPresent()) {
        endParagraph(spans, blocks);
        blocks.addAll(apart.get());
      } else {
        spans.addAll(spans(node));
      }
    }
    endParagraph(spans, blocks);
    return blocks;
  }

  private static void endParagraph(List<Span> spans, List<Block> blocks) {
    if (!Span.plain(spans).isBlank()) {
      blocks.add(new Block.Paragraph(List.copyOf(spans)));
    }
    spans.clear();
  }

  private Optional<List<Block>> block(Element element) throws IOException {
    return Optional.ofNullable(
        switch (element.getLocalName()) {
          case "title" -> List.of();
          case "para", "informalequation", "listitem", "glossdef" -> blocks(element);
          case "programlisting" -> List.of(new Block.Listing(element.getTextContent()));
          case "itemizedlist", "orderedlist", "variablelist", "glosslist" -> List.of(list(element));
          case "table", "informaltable" -> List.of(table(element));
          case "include" -> include(element);
          default -> null;
        });
  }

  private Block list(Element list) throws IOException {
    var items = new ArrayList<List<Block>>();
    for (Element item : Elements.children(list)) {
      items.add(blocks(item));
    }
    return new Block.Items(list.getLocalName().equals("orderedlist"), items);
  }

  private Block table(Element table) throws IOException {
    var rows = new ArrayList<Block.Row>();
    for (Element row : Elements.descendants(table, "row")) {
      var cells = new ArrayList<List<Block>>();
      for (Element entry : Elements.children(row, "entry")) {
        cells.add(blocks(entry));
      }
      rows.add(new Block.Row(cells));
    }
    Optional<Element> title = Elements.children(table, "title").stream().findFirst();
    return new Block.Table(title.map(Elements::text).orElse("Values"), rows);
  }

  /** Pointers select only the parts of the version tables, which the registry knows better. */
  private List<Block> include(Element include) throws IOException {
    String name = include.getAttribute("href");
    if (include.hasAttribute("xpointer")) {
      return List.of();
    }
    if (including.contains(name)) {
      throw new PackException(
          "%s: including \"%s\" makes a loop".formatted(files.shown(including.getFirst()), name));
    }
    Element root = files.parse(name, including.getFirst());
    including.push(name);
    List<Block> blocks = block(root).orElse(List.of());
    including.pop();
    return blocks;
  }

  private static List<Span> spans(Node node) {
    if (!(node instanceof Element element)) {
      return node instanceof Text text ? Tex.read(text.getData()) : List.of();
    }
    List<Span> inner = Elements.nodes(node).stream().flatMap(n -> spans(n).stream()).toList();
    return switch (element.getLocalName()) {
      case "constant", "function", "refentrytitle", "code", "type", "varname", "literal" ->
          List.of(new Span.Styled(Style.CODE, Tex.read(Elements.text(element))));
      case "parameter" -> List.of(new Span.Styled(Style.ITALIC, inner));
      case "emphasis" -> {
        boolean bold = element.getAttribute("role").equals("bold");
        yield List.of(new Span.Styled(bold ? Style.BOLD : Style.ITALIC, inner));
      }
      case "superscript" -> List.of(new Span.Styled(Style.SUPERSCRIPT, inner));
      case "subscript" -> List.of(new Span.Styled(Style.SUBSCRIPT, inner));
      case "term", "glossterm" -> {
        boolean more =
            !Elements.children(element.getParentNode(), element.getLocalName())
                .getLast()
                .equals(element);
        yield Stream.concat(inner.stream(), Stream.of(new Span.Text(more ? ", " : ":"))).toList();
      }
      case "trademark" ->
          element.getAttribute("class").equals("copyright") ? List.of(new Span.Text("©")) : inner;
      case "math" -> Formula.read(element);
      case "footnote", "manvolnum" -> List.of();
      default -> inner;
    };
  }
}
