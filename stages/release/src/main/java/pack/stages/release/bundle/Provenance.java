package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;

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
  record Upstream(String name, String state, @Nullable String commit, List<String> parents) {}

  static Provenance read(Path root, Path upstreamFolder) throws IOException {
    FS.FileStoreAttributes.setBackground(true);
    var upstream = new ArrayList<Upstream>();
    if (Files.isDirectory(upstreamFolder)) {
      try (Stream<Path> children = Files.list(upstreamFolder)) {
        for (Path folder : children.filter(Files::isDirectory).sorted().toList()) {
          if (!folder.getFileName().toString().startsWith(".")) {
            upstream.add(upstream(folder));
          }
        }
      }
    }
    var builder = new FileRepositoryBuilder().findGitDir(root.toFile());
    if (builder.getGitDir() == null) {
      return new Provenance(Optional.empty(), Optional.empty(), upstream);
    }
    try (Repository repository = builder.build()) {
      ObjectId head = repository.resolve(Constants.HEAD);
      return head == null
          ? new Provenance(Optional.empty(), Optional.empty(), upstream)
          : new Provenance(Optional.of(head.name()), tag(repository, head), upstream);
    }
  }

  String version() {
    return tag.or(() -> commit.map(id -> "0.0.0-" + id.substring(0, SHORT_ID))).orElse("0.0.0");
  }

  private static Optional<String> tag(Repository repository, ObjectId head) throws IOException {
    var names = new ArrayList<String>();
    for (Ref ref : repository.getRefDatabase().getRefsByPrefix(Constants.R_TAGS)) {
      ObjectId peeled = repository.getRefDatabase().peel(ref).getPeeledObjectId();
      if (head.equals(peeled == null ? ref.getObjectId() : peeled)) {
        names.add(ref.getName().replaceFirst(".*/(v(?=\\d))?", ""));
      }
    }
    return names.stream().filter(Coordinates::isId).max(BY_VERSION);
  }

  /** Pads numbers, and ends with a mark that puts 1.0 after 1.0-rc1 and before 1.0.1. */
  private static String sortable(String version) {
    return Pattern.compile("\\d+")
            .matcher(version)
            .replaceAll(number -> "%20s".formatted(number.group()))
        + ".";
  }

  private static Upstream upstream(Path folder) throws IOException {
    String name = folder.getFileName().toString();
    Path trial = folder.resolve(".pack-try");
    if (Files.isRegularFile(trial)) {
      List<String> merged =
          Files.readAllLines(trial).stream().map(line -> line.replaceFirst("^\\w+ ", "")).toList();
      return new Upstream(name, "trial", null, merged);
    }
    if (!Files.exists(folder.resolve(Constants.DOT_GIT))) {
      try (Stream<Path> children = Files.list(folder)) {
        return new Upstream(
            name, children.findAny().isEmpty() ? "empty" : "unversioned", null, List.of());
      }
    }
    try (Repository repository =
            new FileRepositoryBuilder().setWorkTree(folder.toRealPath().toFile()).build();
        var git = new Git(repository)) {
      ObjectId head = repository.resolve(Constants.HEAD);
      if (head == null) {
        return new Upstream(name, "unversioned", null, List.of());
      }
      // From the raw object, since a walk would hide the parents in a shallow clone.
      RevCommit commit = RevCommit.parse(repository.open(head).getBytes());
      List<String> parents = Arrays.stream(commit.getParents()).map(ObjectId::name).toList();
      return new Upstream(
          name,
          git.status().call().hasUncommittedChanges() ? "modified" : "clean",
          head.name(),
          parents.size() > 1 ? parents : List.of());
    } catch (GitAPIException e) {
      throw new IOException("cannot read the state of " + name + ": " + e.getMessage(), e);
    }
  }
}
