package pack.stages.bindings.descriptions.text;

import java.util.List;
import java.util.stream.Collectors;

/** A part of a paragraph. */
public sealed interface Span {
  /** The text without its styles. */
  String plain();

  static String plain(List<Span> spans) {
    return spans.stream().map(Span::plain).collect(Collectors.joining());
  }

  static Span code(String text) {
    return new Styled(Style.CODE, List.of(new Text(text)));
  }

  /** Characters that stand for themselves. */
  record Text(String plain) implements Span {}

  /** Spans in a style. */
  record Styled(Style style, List<Span> spans) implements Span {
    @Override
    public String plain() {
      return Span.plain(spans);
    }
  }

  /** A link to a web page. */
  record Link(String url, String plain) implements Span {}

  /** The end of a line within a paragraph. */
  record LineBreak() implements Span {
    @Override
    public String plain() {
      return " ";
    }
  }

  /** How spans are set. */
  enum Style {
    CODE,
    ITALIC,
    BOLD,
    SUPERSCRIPT,
    SUBSCRIPT
  }
}
