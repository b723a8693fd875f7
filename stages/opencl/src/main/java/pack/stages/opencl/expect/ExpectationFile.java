package pack.stages.opencl.expect;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pack.api.PackException;
import pack.support.TextFile;
import pack.yaml.Tree;
import pack.yaml.YamlFile;

/**
 * A file that holds an {@link Expectation}.
 *
 * @param shown its name in messages
 */
public record ExpectationFile(Path path, String shown) {
  public static final String SUFFIX = ".expect.yaml";

  /** What one run printed. */
  public record Printed(String stdout, String stderr) {
    public boolean satisfies(Expectation.Run run) {
      return Wildcards.matches(run.stdout().orElse("*"), stdout)
          && Wildcards.matches(run.stderr().orElse("*"), stderr);
    }
  }

  public Expectation read() throws IOException {
    return YamlFile.read(path, shown).bind(Expectation.class);
  }

  /**
   * Makes the file expect what the test printed, and leaves the rest of it as it is.
   *
   * @param seen for each platform, the output of each run
   * @return whether it had to change
   * @throws PackException if no edit would satisfy every platform
   */
  public boolean update(List<List<Printed>> seen) throws IOException {
    String old = TextFile.read(path, shown);
    String text = old;
    if (text.lines().allMatch(line -> line.isBlank() || line.startsWith("#"))) {
      text += (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + "stdout: \"\"\n";
    }
    try {
      for (List<Printed> runs : seen) {
        for (int i = 0; i < runs.size(); i++) {
          text = mended(text, i, "stdout", runs.get(i).stdout);
          text = mended(text, i, "stderr", runs.get(i).stderr);
        }
      }
      check(YamlFile.parse(text, shown).bind(Expectation.class).allRuns(), seen);
    } catch (PackException e) {
      throw new PackException(shown + " was not updated: " + e.getMessage(), e);
    }
    if (text.equals(old)) {
      return false;
    }
    TextFile.rewrite(path, text);
    return true;
  }

  private static void check(List<Expectation.Run> expected, List<List<Printed>> seen) {
    for (List<Printed> runs : seen) {
      for (int i = 0; i < runs.size(); i++) {
        if (!runs.get(i).satisfies(expected.get(i))) {
          throw new PackException(
              "the output differs between platforms or repeats. Put * where it does.");
        }
      }
    }
  }

  private String mended(String text, int run, String key, String printed) {
    Tree node = YamlFile.parse(text, shown).root();
    if (entry(node, "runs").map(Tree.Entry::value).orElse(null) instanceof Tree.Items runs
        && !runs.items().isEmpty()) {
      node = runs.items().get(run);
    }
    Optional<Tree.Entry> entry = entry(node, key);
    if (entry.isEmpty()
        || !(entry.get().value() instanceof Tree.Text pattern)
        || Wildcards.matches(pattern.text(), printed)) {
      return text;
    }
    var lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int first = entry.get().key().line() - 1;
    int indent = entry.get().key().column() - 1;
    String line = lines.get(first);
    String lead = line.substring(0, Math.max(0, line.indexOf(key)));
    if (!lead.matches("[ -]*")) {
      throw new PackException(key + " must start a line of its own, outside any braces");
    }
    int end = first + 1;
    for (int i = end; i < lines.size() && isInside(lines.get(i), indent); i++) {
      end = lines.get(i).isBlank() ? end : i + 1;
    }
    lines.subList(first, end).clear();
    String updated = new Difference(pattern.text(), printed).updated();
    lines.add(first, lead + key + ": " + scalar(updated, indent + 2));
    return String.join("\n", lines) + (lines.getLast().isEmpty() ? "" : "\n");
  }

  private static boolean isInside(String line, int indent) {
    return line.isBlank() || line.startsWith(" ".repeat(indent + 1));
  }

  private static Optional<Tree.Entry> entry(Tree node, String key) {
    return node instanceof Tree.Entries mapping
        ? Optional.ofNullable(mapping.entries().get(key))
        : Optional.empty();
  }

  /** A block where that reads back the same, and otherwise a quoted string. */
  private static String scalar(String text, int indent) {
    Pattern special = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF&&[^\\n]]");
    if (text.isEmpty() || Character.isWhitespace(text.charAt(0)) || special.matcher(text).find()) {
      return special
          .matcher(new TextNode(text).toString())
          .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
    }
    return "|\n" + text.replaceAll("(?m)^(?=.)", " ".repeat(indent));
  }
}
