package pack.stages.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import pack.api.PackException;
import pack.api.Place;
import pack.support.TextFile;

/** Reads the rules in make's format that gcc and clang write for {@code -MD}. */
final class Depfile {
  private static final int MOST_BYTES = 64 << 20;

  private final String text;
  private final String shown;
  private final Set<String> prerequisites = new LinkedHashSet<>();
  private final StringBuilder word = new StringBuilder();
  private int at;
  private int line = 1;
  private boolean hasTarget;
  private boolean pastColon;

  private Depfile(String text, String shown) {
    this.text = text;
    this.shown = shown;
  }

  static List<String> read(Path file, String shown) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw new PackException(shown + ": the depfile is larger than the limit of 64 MB");
    }
    return parse(TextFile.read(file, shown), shown);
  }

  /**
   * The prerequisites of all its rules, each once.
   *
   * @throws PackException if a line is not a rule
   */
  static List<String> parse(String text, String shown) {
    var depfile = new Depfile(text + "\n\n", shown);
    while (depfile.at < depfile.text.length()) {
      depfile.step();
    }
    return List.copyOf(depfile.prerequisites);
  }

  private void step() {
    char c = text.charAt(at++);
    if (c == '\\') {
      backslashes();
    } else if (c == '$' && text.charAt(at) == '$') {
      word.append(text.charAt(at++));
    } else if (c == ':' && !pastColon && endsTarget(at)) {
      word.setLength(0);
      pastColon = true;
    } else if (c == '#' && word.isEmpty()) {
      at = text.indexOf('\n', at);
    } else if (c == '\n') {
      endRule();
    } else if (c == ' ' || c == '\t') {
      endWord();
    } else {
      word.append(c);
    }
  }

  /** A colon before anything but a gap is part of a name, as that of a drive is. */
  private boolean endsTarget(int after) {
    return " \t\n".indexOf(text.charAt(after)) >= 0 || text.startsWith("\\\n", after);
  }

  /** They are doubled only before a space, and otherwise stand for themselves, as on Windows. */
  private void backslashes() {
    int count = 1;
    while (text.charAt(at) == '\\') {
      count++;
      at++;
    }
    char next = text.charAt(at);
    if (next == ' ' || next == '\t') {
      word.repeat('\\', count / 2);
      if (count % 2 == 1) {
        word.append(text.charAt(at++));
      }
    } else if (next == '#' || (next == ':' && !endsTarget(at + 1))) {
      word.repeat('\\', count - 1).append(text.charAt(at++));
    } else if (next == '\n') {
      word.repeat('\\', count - 1);
      endWord();
      at++;
      line++;
    } else {
      word.repeat('\\', count);
    }
  }

  private void endWord() {
    if (!word.isEmpty() && !pastColon) {
      hasTarget = true;
    } else if (!word.isEmpty() && !"|".contentEquals(word)) {
      prerequisites.add(word.toString());
    }
    word.setLength(0);
  }

  private void endRule() {
    endWord();
    if (hasTarget && !pastColon) {
      throw new PackException(
          new Place(shown, line, 0), "expected a rule such as \"a.o: a.c a.h\"");
    }
    hasTarget = false;
    pastColon = false;
    line++;
  }
}
