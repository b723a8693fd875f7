package pack.stages.bindings.descriptions.javadoc;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.descriptions.text.Span;

/** Joins a description and the comment that a declaration already has, whose tags win. */
public final class DocComment {
  private static final Pattern OPENS_BLOCK = Pattern.compile("<(p|ul|ol|pre|table|dl|h\\d)\\b.*");
  private static final Pattern TAG = Pattern.compile("\\s*(@param \\S+|@[a-zA-Z]+)(\\s.*)?");

  private final List<String> prose = new ArrayList<>();
  private final List<List<String>> tags = new ArrayList<>();

  private DocComment(List<String> comment) {
    boolean inCode = false;
    for (String line : comment) {
      if (!inCode && TAG.matcher(line).matches()) {
        tags.add(new ArrayList<>());
      }
      inCode = (inCode || line.contains("<pre>")) && !line.contains("</pre>");
      (tags.isEmpty() ? prose : tags.getLast()).add(line);
    }
    while (!prose.isEmpty() && prose.getLast().isBlank()) {
      prose.removeLast();
    }
  }

  /** The lines of the new comment. The description has the parameters by their Java names. */
  public static List<String> of(Declaration declaration, Description description) {
    var own = new DocComment(declaration.comment());
    var lines = new ArrayList<String>();
    // Javadoc takes an inline {@return} only at the very start.
    boolean ownFirst = !own.prose.isEmpty() && own.prose.getFirst().startsWith("{@return");
    if (ownFirst) {
      lines.addAll(own.prose);
    }
    addSection(lines, description.summary());
    // A summary that ends in a colon stays with what it leads in to.
    boolean leadsIn = !lines.isEmpty() && lines.getLast().endsWith(":");
    if (leadsIn) {
      addSections(lines, description.details());
    }
    if (!ownFirst && !own.prose.isEmpty()) {
      boolean bare = lines.isEmpty() || OPENS_BLOCK.matcher(own.prose.getFirst()).matches();
      separate(lines);
      lines.add((bare ? "" : "<p>") + own.prose.getFirst());
      lines.addAll(own.prose.subList(1, own.prose.size()));
    }
    if (!leadsIn) {
      addSections(lines, description.details());
    }
    if (!declaration.returnsValue()) {
      addSection(lines, description.returns());
    }
    if (!description.errors().isEmpty()) {
      var heading = new Span.Styled(Span.Style.BOLD, List.of(new Span.Text("Errors")));
      addSection(lines, List.of(new Block.Paragraph(List.of(heading))));
      addSection(lines, description.errors());
    }
    if (!lines.isEmpty()) {
      addSection(lines, description.credits());
    }
    var tags = new ArrayList<String>();
    for (String name : declaration.parameters()) {
      List<Block> text = description.parameters().getOrDefault(name, List.of());
      own.addTag(tags, "@param " + name, text, declaration.passedAs().containsKey(name));
    }
    if (declaration.returnsValue() && !ownFirst) {
      own.addTag(tags, "@return", description.returns(), false);
    }
    own.tags.forEach(tags::addAll);
    if (!tags.isEmpty()) {
      separate(lines);
      lines.addAll(tags);
    }
    return lines;
  }

  private static void addSections(List<String> lines, List<Block> blocks) {
    blocks.forEach(block -> addSection(lines, List.of(block)));
  }

  private static void addSection(List<String> lines, List<Block> blocks) {
    List<String> html = Html.lines(lines.isEmpty() ? "" : "<p>", blocks);
    if (!html.isEmpty()) {
      separate(lines);
      lines.addAll(html);
    }
  }

  private static void separate(List<String> lines) {
    if (!lines.isEmpty()) {
      lines.add("");
    }
  }

  /** The comment's own tag takes the place of the text, unless {@code both} puts it after that. */
  private void addTag(List<String> lines, String tag, List<Block> text, boolean both) {
    var html = new ArrayList<>(Html.lines(tag + " ", text));
    for (int i = 0; i < tags.size(); i++) {
      if ((tags.get(i).getFirst().strip() + " ").startsWith(tag + " ")) {
        List<String> own = tags.remove(i);
        if (!both || html.isEmpty()) {
          lines.addAll(own);
          return;
        }
        String rest = String.join("\n", own).strip().substring(tag.length()).strip();
        (rest.isEmpty() ? "" : "<p>" + rest).lines().forEach(line -> html.add(line.strip()));
        break;
      }
    }
    for (int i = 0; i < html.size(); i++) {
      lines.add((i == 0 ? "" : "    ") + html.get(i));
    }
  }
}
