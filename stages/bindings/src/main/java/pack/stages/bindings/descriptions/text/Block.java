package pack.stages.bindings.descriptions.text;

import java.util.List;

/** A paragraph, or something that stands between paragraphs. */
public sealed interface Block {
  /** Running text. */
  record Paragraph(List<Span> spans) implements Block {
    public static Paragraph of(String text) {
      return new Paragraph(List.of(new Span.Text(text)));
    }

    public String plain() {
      return Span.plain(spans).strip();
    }
  }

  /** A list, each item of which is some blocks. */
  record Items(boolean numbered, List<List<Block>> items) implements Block {}

  /** Program text, whose lines are kept. */
  record Listing(String text) implements Block {}

  /** A table, whose first row is its heading. */
  record Table(String caption, List<Row> rows) implements Block {}

  /** The cells of one row of a table. */
  record Row(List<List<Block>> cells) {}
}
