package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;

/** A doc comment with its tags. */
final class Comment {
  private final String text;
  private final List<String> tags = new ArrayList<>();

  Comment(String text) {
    this.text = text;
  }

  Comment param(String name, String meaning) {
    return tag("param " + name, meaning);
  }

  Comment tag(String tag, String meaning) {
    tags.add(" * @" + tag + " " + meaning + "\n");
    return this;
  }

  @Override
  public String toString() {
    return tags.isEmpty()
        ? "/** " + text + " */\n"
        : "/**\n * " + text + "\n *\n" + String.join("", tags) + " */\n";
  }
}
