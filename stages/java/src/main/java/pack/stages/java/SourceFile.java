package pack.stages.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.tools.SimpleJavaFileObject;
import pack.api.Folders;
import pack.api.Place;
import pack.support.TextFile;

/** A source file as the compiler reads it, and as messages name it. */
final class SourceFile extends SimpleJavaFileObject {
  private final Path file;
  private final String name;
  private final Optional<Path> original;
  private final Folders folders;
  private final String text;

  SourceFile(Path file, String name, Optional<Path> original, Folders folders) throws IOException {
    super(file.toUri(), Kind.SOURCE);
    this.file = file;
    this.name = name;
    this.original = original;
    this.folders = folders;
    text = TextFile.read(file, folders);
  }

  /** Its path within its source folder. */
  String name() {
    return name;
  }

  @Override
  public String getName() {
    return folders.show(file);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** The text of a line, or nothing past the end. */
  String line(int number) {
    return text.lines().skip(number - 1L).findFirst().orElse("");
  }

  /**
   * Where to mend a line. Earlier stages add lines to their copy of a hand-written file, so a line
   * is traced to the original by its text.
   */
  Place place(int number) throws IOException {
    if (number > 0 && original.isPresent() && Files.isRegularFile(original.get())) {
      String wanted = line(number).strip();
      List<Integer> here = linesEqualTo(wanted, text);
      List<Integer> there = linesEqualTo(wanted, TextFile.read(original.get(), folders));
      if (here.contains(number) && here.size() == there.size()) {
        return new Place(folders.show(original.get()), there.get(here.indexOf(number)), 0);
      }
    }
    return new Place(getName(), number, 0);
  }

  private static List<Integer> linesEqualTo(String wanted, String text) {
    List<String> lines = text.lines().toList();
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> lines.get(number - 1).strip().equals(wanted))
        .boxed()
        .toList();
  }
}
