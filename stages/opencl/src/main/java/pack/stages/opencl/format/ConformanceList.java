package pack.stages.opencl.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import pack.api.Folders;
import pack.api.PackException;
import pack.stages.opencl.process.Limits;
import pack.stages.opencl.suite.Slug;
import pack.support.TextFile;

/** One of the conformance suite's CSV files, whose lines are {@code [type,] title, command}. */
public final class ConformanceList {
  private static final String TYPE = "CL_DEVICE_TYPE_";

  private ConformanceList() {}

  /**
   * A program to run.
   *
   * @param type the only type of device that it is for, if there is one
   */
  public record Line(String title, Optional<String> type, Path program, List<String> arguments) {}

  public static List<Line> read(Path file, Folders folders) throws IOException {
    String shown = folders.show(file);
    if (!Files.isRegularFile(file)) {
      throw new PackException("there is no file " + shown);
    }
    Limits.checkSize(file, shown);
    var lines = new ArrayList<Line>();
    var titles = new HashSet<String>();
    List<String> texts = TextFile.read(file, shown).lines().map(String::strip).toList();
    for (int i = 0; i < texts.size(); i++) {
      if (texts.get(i).isEmpty() || texts.get(i).startsWith("#")) {
        continue;
      }
      boolean typed = texts.get(i).startsWith(TYPE);
      List<String> fields = List.of(texts.get(i).split("\\s*,\\s*", typed ? 3 : 2));
      if (fields.size() < (typed ? 3 : 2) || fields.getLast().isEmpty()) {
        throw new PackException(
            shown + ":" + (i + 1) + ": a line is a title, a comma and a command");
      }
      String title = Slug.unique(fields.get(typed ? 1 : 0), titles);
      titles.add(title);
      List<String> words = List.of(fields.getLast().split("\\s+"));
      lines.add(
          new Line(
              title,
              Optional.of(fields.getFirst()).filter(_ -> typed),
              file.resolveSibling(words.getFirst()),
              words.subList(1, words.size())));
    }
    if (lines.isEmpty()) {
      throw new PackException(shown + " lists no program");
    }
    return lines;
  }
}
