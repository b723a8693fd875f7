package pack.stages.bindings.descriptions.asciidoc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.stages.bindings.descriptions.text.Block;

/** Reads paragraphs, lists, notes and listings. Of a table it leaves a mention. */
public final class Prose {
  private static final Pattern ITEM = Pattern.compile("\\s*(\\*{1,5}|-|\\.{1,5}) +(\\S.*)");
  private static final Pattern FENCE = Pattern.compile("-{4,}|\\.{4,}|/{4,}|\\|={3,}");
  private static final Pattern NO_TEXT =
      Pattern.compile("|--|={4,}|\\+|=+ .*|\\[.*]|\\.[^\\s.].*|(include|image)::.*");

  private final List<String> lines;
  private final Inline inline;
  private int at;
  private boolean noteFollows;
  private String title = "";

  private Prose(List<String> lines, Inline inline) {
    this.lines = lines;
    this.inline = inline;
  }

  /** Reads a text that stands alone. */
  public static List<Block> read(String text) {
    return read(text.lines().map(String::stripTrailing).toList(), new Inline(Map.of()));
  }

  static List<Block> read(List<String> lines, Inline inline) {
    var prose = new Prose(lines.stream().filter(line -> !isComment(line)).toList(), inline);
    var blocks = new ArrayList<Block>();
    while (prose.at < prose.lines.size()) {
      prose.addBlock(blocks, List.of());
    }
    return blocks;
  }

  static boolean isComment(String line) {
    return line.startsWith("//") && !line.startsWith("////");
  }

  /** Consumes at least a line. {@code open} has the markers of the lists around it. */
  private void addBlock(List<Block> blocks, List<String> open) {
    String line = lines.get(at);
    if (FENCE.matcher(line).matches()) {
      int end = ++at;
      while (end < lines.size() && !lines.get(end).equals(line)) {
        end++;
      }
      if (line.startsWith("-") || line.startsWith(".")) {
        blocks.add(new Block.Listing(String.join("\n", lines.subList(at, end))));
      } else if (line.startsWith("|")) {
        String name = title.isEmpty() ? "" : " “" + title + "”";
        blocks.add(
            new Block.Paragraph(inline.read("(See the specification's table" + name + ".)")));
      }
      title = "";
      at = end + 1;
    } else if (NO_TEXT.matcher(line).matches()) {
      noteFollows |= line.equals("[NOTE]");
      title = line.startsWith(".") ? line.substring(1) : title;
      at++;
    } else {
      blocks.add(marker().isEmpty() ? paragraph(line) : list(open));
    }
  }

  private Block paragraph(String first) {
    var text = new StringBuilder(noteFollows ? "*Note:* " : "").append(first.strip());
    noteFollows = false;
    title = "";
    for (at++; at < lines.size() && !endsParagraph(lines.get(at)); at++) {
      text.append('\n').append(lines.get(at).strip());
    }
    String joined = text.toString().replaceFirst("^NOTE: ", "*Note:* ");
    return new Block.Paragraph(inline.read(joined.replaceAll(" ?::(?=\n|$)", ":")));
  }

  private static boolean endsParagraph(String line) {
    return NO_TEXT.matcher(line).matches()
        || FENCE.matcher(line).matches()
        || ITEM.matcher(line).matches();
  }

  private Block list(List<String> outer) {
    String marker = marker();
    List<String> open = Stream.concat(outer.stream(), Stream.of(marker)).toList();
    var items = new ArrayList<List<Block>>();
    while (marker().equals(marker)) {
      var item = new ArrayList<Block>();
      item.add(paragraph(lines.get(at).strip().substring(marker.length())));
      addAttached(item, open);
      items.add(item);
    }
    return new Block.Items(marker.startsWith("."), items);
  }

  /** Adds what belongs to an item: lists with a new marker, and blocks joined to it by a plus. */
  private void addAttached(List<Block> item, List<String> open) {
    boolean joined = false;
    while (at < lines.size()) {
      String line = lines.get(at);
      if (line.isEmpty() || line.equals("+") || line.startsWith("include::")) {
        joined |= line.equals("+");
        at++;
      } else if (marker().isEmpty() ? joined : !open.contains(marker())) {
        joined = NO_TEXT.matcher(line).matches() && !line.startsWith("=");
        addBlock(item, open);
      } else {
        return;
      }
    }
  }

  /** The list marker that the current line starts with, or the empty string. */
  private String marker() {
    Matcher item = ITEM.matcher(at < lines.size() ? lines.get(at) : "");
    return item.matches() ? item.group(1) : "";
  }
}
