package pack.stages.opencl.known;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.PackException;
import pack.stages.opencl.process.Limits;
import pack.support.TextFile;

/**
 * One file of a {@code known} folder, such as {@code pocl-fails.txt}.
 *
 * @param platforms the pattern that its name begins with
 * @param lines all of its text, comments included
 */
public record ListFile(
    Path path,
    String shown,
    String platforms,
    Topic topic,
    List<String> lines,
    List<Entry> entries) {
  /** What a file lists. */
  public enum Topic {
    FAILS,
    FLAKES,
    SKIPS;

    String suffix() {
      return "-" + name().toLowerCase(Locale.ROOT) + ".txt";
    }
  }

  /** The lists in a folder, in the order of their names. A folder that is not there has none. */
  public static List<ListFile> in(Path folder, Folders folders) throws IOException {
    if (Files.notExists(folder)) {
      return List.of();
    }
    if (!Files.isDirectory(folder)) {
      throw new PackException("known: " + folders.show(folder) + " is not a folder");
    }
    var lists = new ArrayList<ListFile>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        for (Topic topic : Topic.values()) {
          if (name.endsWith(topic.suffix()) && !name.startsWith(".")) {
            String platforms = name.substring(0, name.length() - topic.suffix().length());
            lists.add(read(file, folders.show(file), platforms, topic));
          }
        }
      }
    }
    return lists;
  }

  private static ListFile read(Path file, String shown, String platforms, Topic topic)
      throws IOException {
    Limits.checkSize(file, shown);
    List<String> lines = TextFile.read(file, shown).lines().toList();
    var entries = new ArrayList<Entry>();
    for (int i = 0; i < lines.size(); i++) {
      // Two files that were joined leave a byte-order mark in the middle.
      String text = TextFile.withoutMark(lines.get(i)).strip();
      if (!text.isEmpty() && !text.startsWith("#")) {
        entries.add(topic == Topic.FAILS ? failure(text, shown, i + 1) : rule(text, shown, i + 1));
      }
    }
    return new ListFile(file, shown, platforms, topic, lines, entries);
  }

  private static Entry failure(String text, String shown, int line) {
    int comma = text.lastIndexOf(',');
    Optional<Kind> kind = Kind.spelled(text.substring(comma + 1).strip());
    if (comma < 1 || kind.isEmpty()) {
      throw new PackException(
          "%s:%d: a line is a test's name, a comma, and Fail, Crash or Timeout, not \"%s\""
              .formatted(shown, line, text.substring(0, Math.min(200, text.length()))));
    }
    return new Entry.Failure(shown, line, text.substring(0, comma).strip(), kind.get());
  }

  private static Entry rule(String text, String shown, int line) {
    try {
      return new Entry.Rule(shown, line, Pattern.compile(text));
    } catch (PatternSyntaxException e) {
      throw new PackException(
          "%s:%d: this is not a regular expression: %s".formatted(shown, line, e.getDescription()),
          e);
    }
  }

  /** Whether it is for a platform. Its name may be that of a column, as far as a file's can be. */
  public boolean isFor(Subject subject) {
    return platforms.equals(fileName(subject.name())) || subject.matches(platforms);
  }

  static String fileName(String name) {
    return name.replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]|^\\.", "_");
  }
}
