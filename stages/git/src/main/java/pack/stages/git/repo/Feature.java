package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.util.FS;

/** What a repository may have that is a reason to hand it to the git program, gravest first. */
enum Feature {
  SHA256(Need.TO_READ, "names its objects by SHA-256", "use a repository with SHA-1 names"),
  INDEX(
      Need.TO_READ,
      "has a split or sparse index, or a damaged one",
      "on a machine that has git, run git update-index --no-split-index and git sparse-checkout reapply --no-sparse-index"),
  LINKED_REFTABLE(
      Need.TO_READ, "is a linked work tree of a reftable repository", "use the main work tree"),
  PARTIAL(Need.TO_WRITE, "is a partial clone", "clone it again without --filter"),
  SPARSE(Need.TO_WRITE, "has a sparse checkout", "clone it again in full"),
  /** JGit would write over an edit to such a file. */
  HIDDEN_EDITS(
      Need.TO_WRITE,
      "has files that are marked assume-unchanged or skip-worktree",
      "clone it again"),
  OWN_CONFIG(
      Need.TO_WRITE, "has a config.worktree", "move what that file says into the file config"),
  /** JGit's reflog entries run into each other there. */
  REFTABLE(Need.IF_POSSIBLE, "keeps its refs in a reftable", ""),
  /** JGit knows no filter process, and its filters would die of Ctrl-C and outlive kill -9. */
  FILTER(Need.IF_POSSIBLE, "filters its files", "");

  /** When the git program is needed. */
  enum Need {
    TO_READ,
    /** To write files or to read their contents. */
    TO_WRITE,
    IF_POSSIBLE
  }

  final Need need;
  final String description;

  /** What to do for someone who cannot install git. */
  final String otherwise;

  Feature(Need need, String description, String otherwise) {
    this.need = need;
    this.description = description;
    this.otherwise = otherwise;
  }

  static Optional<Feature> gravest(Location location, Config config, Need least)
      throws IOException {
    for (Feature feature : values()) {
      if (feature.need.compareTo(least) <= 0 && feature.isIn(location, config)) {
        return Optional.of(feature);
      }
    }
    return Optional.empty();
  }

  boolean isIn(Location location, Config config) throws IOException {
    return switch (this) {
      case SHA256 -> "sha256".equals(config.getString("extensions", null, "objectFormat"));
      case INDEX -> !isReadable(location.index());
      case LINKED_REFTABLE ->
          REFTABLE.isIn(location, config) && !location.gitDir().equals(location.commonDir());
      case PARTIAL -> isPartial(config);
      case SPARSE -> config.getBoolean("core", "sparseCheckout", false);
      case HIDDEN_EDITS -> hidesEdits(DirCache.read(location.index().toFile(), FS.DETECTED));
      case OWN_CONFIG -> !text(location.gitDir().resolve("config.worktree")).isBlank();
      case REFTABLE -> "reftable".equals(config.getString("extensions", null, "refStorage"));
      case FILTER -> {
        String attributes =
            text(location.workTree().resolve(".gitattributes"))
                + text(location.commonDir().resolve("info/attributes"));
        yield config.getSubsections("filter").stream()
            .anyMatch(name -> attributes.contains("filter=" + name));
      }
    };
  }

  static boolean isPartial(Config config) {
    return config.getString("extensions", null, "partialClone") != null
        || config.getSubsections("remote").stream()
            .anyMatch(remote -> config.getBoolean("remote", remote, "promisor", false));
  }

  private static boolean hidesEdits(DirCache index) {
    return IntStream.range(0, index.getEntryCount())
        .mapToObj(index::getEntry)
        .anyMatch(entry -> entry.isAssumeValid() || entry.isSkipWorkTree());
  }

  private static boolean isReadable(Path index) throws IOException {
    try {
      DirCache.read(index.toFile(), FS.DETECTED);
      return true;
    } catch (CorruptObjectException _) {
      return false;
    }
  }

  private static String text(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "";
  }
}
