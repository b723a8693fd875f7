package pack.stages.release.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Folders;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.release.Published;
import pack.support.TextFile;

/** The tested files, relative to the pipeline file, from which guides take their code. */
record Samples(Set<Path> files, Folders folders) {
  private static final Pattern BEGIN = Pattern.compile("\\s*(?://|#)\\s*region\\s+(\\S+)\\s*");
  private static final Pattern END = Pattern.compile("\\s*(?://|#)\\s*endregion(\\s.*)?");

  static List<Path> foldersOf(Published module) {
    return List.of(
        module.samples(),
        Path.of("tests/exec", module.name()),
        Path.of("tests/junit", module.name()));
  }

  /**
   * The text of a file or of one region, with no region markers.
   *
   * @throws PackException if the file or the region is not there
   */
  String include(String path, Optional<String> region, Page from) throws IOException {
    Optional<Path> file = from.neighbour(path).filter(files::contains);
    if (file.isEmpty()) {
      throw new PackException(
          "cannot include \"%s\": it is not among the modules' samples and tests. %s"
              .formatted(path, from.hint(path, files.stream())));
    }
    return cut(TextFile.read(file.get(), folders), region, folders.show(file.get()));
  }

  /** Regions may nest, and several of one name are joined. */
  static String cut(String text, Optional<String> region, String shown) {
    var open = new ArrayDeque<String>();
    var names = new LinkedHashSet<String>();
    var kept = new ArrayList<String>();
    for (String line : text.lines().toList()) {
      Matcher begin = BEGIN.matcher(line);
      if (begin.matches()) {
        open.push(begin.group(1));
        names.add(begin.group(1));
      } else if (END.matcher(line).matches()) {
        if (open.poll() == null) {
          throw new PackException(shown + " has an endregion with no region");
        }
      } else if (region.isEmpty() || open.contains(region.get())) {
        kept.add(line);
      }
    }
    if (!open.isEmpty()) {
      throw new PackException(
          "the region \"" + open.peek() + "\" of " + shown + " has no endregion");
    }
    if (region.isPresent() && !names.contains(region.get())) {
      throw new PackException(
          "%s has no region \"%s\". %s"
              .formatted(shown, region.get(), Nearest.hint(region.get(), names)));
    }
    return String.join("\n", kept).stripTrailing().stripIndent().replaceFirst("^\n+", "") + "\n";
  }
}
