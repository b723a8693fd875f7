package pack.stages.release.bundle;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.support.Folder;
import pack.support.Repositories;

/**
 * The commits from which a release is made.
 *
 * @param commit the project's own, if it is in a git repository that has one
 * @param tag the tag on that commit, as a version
 */
record Provenance(Optional<String> commit, Optional<String> tag, List<Upstream> upstream) {
  private static final int SHORT_ID = 12;

  /** Versions before other names, then by the value of their numbers. */
  private static final Comparator<String> BY_VERSION =
      Comparator.comparing((String tag) -> Character.isDigit(tag.charAt(0)))
          .thenComparing(Provenance::sortable);

  /**
   * A folder of upstream's files.
   *
   * @param state {@code clean}, {@code modified}, {@code trial} for the export of {@code pack try},
   *     {@code unversioned} for plain files, or {@code empty}
   * @param parents those of a merge: the fork's commit, then upstream's
   */
  record Upstream(
      String name,
      String state,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> commit,
      List<String> parents) {}

  static Provenance read(Path root, Path upstreamFolder) throws IOException {
    Repositories git = Repositories.load();
    var upstream = new ArrayList<Upstream>();
    if (Files.isDirectory(upstreamFolder)) {
      try (Stream<Path> children = Files.list(upstreamFolder)) {
        for (Path folder : children.sorted(Comparator.comparing(Path::toString)).toList()) {
          if (Files.isDirectory(folder) && !folder.getFileName().toString().startsWith(".")) {
            upstream.add(upstream(folder, git));
          }
        }
      }
    }
    Optional<Repositories.Head> head = git.head(root);
    return new Provenance(
        head.map(Repositories.Head::commit), head.flatMap(Provenance::tag), upstream);
  }

  String version() {
    return tag.or(() -> commit.map(id -> "0.0.0-" + id.substring(0, SHORT_ID))).orElse("0.0.0");
  }

  private static Optional<String> tag(Repositories.Head head) {
    return head.tags().stream()
        .map(name -> name.replaceFirst("(.*/)?(v(?=\\d))?", ""))
        .filter(Coordinates::isId)
        .max(BY_VERSION);
  }

  /** Pads numbers, and ends with a mark that puts 1.0 after 1.0-rc1 and before 1.0.1. */
  private static String sortable(String version) {
    return Pattern.compile("\\d+")
            .matcher(version)
            .replaceAll(number -> "%20s".formatted(number.group()))
        + ".";
  }

  private static Upstream upstream(Path folder, Repositories git) throws IOException {
    String name = folder.getFileName().toString();
    Path trial = folder.resolve(".pack-try");
    if (Files.isRegularFile(trial)) {
      List<String> merged =
          Files.readAllLines(trial).stream().map(line -> line.replaceFirst("^\\w+ ", "")).toList();
      return new Upstream(name, "trial", Optional.empty(), merged);
    }
    Optional<Repositories.Head> head =
        Files.exists(folder.resolve(".git")) ? git.head(folder) : Optional.empty();
    if (head.isEmpty()) {
      String state = Folder.isEmpty(folder) ? "empty" : "unversioned";
      return new Upstream(name, state, Optional.empty(), List.of());
    }
    List<String> parents = head.get().parents();
    return new Upstream(
        name,
        git.modified(folder) ? "modified" : "clean",
        Optional.of(head.get().commit()),
        parents.size() > 1 ? parents : List.of());
  }
}
