package pack.stages.git;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Location;
import pack.support.Slashes;

/**
 * A submodule's first checkout. It is made aside and renamed into place, so that a kill at any
 * moment leaves nothing that looks finished.
 */
record Clone(Submodule submodule, Location location) implements Closeable {
  /** Whether the folder has nothing in it, or only a link to a repository that is gone. */
  static boolean isNeeded(Submodule submodule) throws IOException {
    if (!Files.exists(submodule.folder())) {
      return true;
    }
    List<Path> entries;
    try (Stream<Path> listing = Files.list(submodule.folder())) {
      entries = listing.toList();
    }
    if (!entries.isEmpty() && !submodule.checkedOut()) {
      throw new PackException(
          "the folder has files in it but is no git checkout. Move them away, and run again.");
    }
    return entries.isEmpty()
        || (entries.size() == 1
            && Files.isRegularFile(entries.getFirst())
            && !Files.exists(Location.gitDirOf(submodule.folder())));
  }

  /** Starts from the repository that {@code git submodule deinit} left, if there is one. */
  static Clone begin(Git git, Submodule submodule) throws IOException {
    Path workTree = aside(submodule.folder());
    Path fresh = aside(submodule.gitDir());
    Git.discard(workTree);
    Git.discard(fresh);
    Files.createDirectories(workTree);
    boolean leftover = Files.exists(submodule.gitDir());
    Path gitDir = leftover ? submodule.gitDir() : fresh;
    Location location =
        Location.of(gitDir, workTree).with(workTree, gitDir.resolve("index.pack-clone"));
    Claim.settle(location);
    Move.forget(location);
    Files.deleteIfExists(location.index());
    var clone = new Clone(submodule, location);
    if (!leftover) {
      try {
        git.create(location, submodule.pin());
      } catch (PackException | IOException e) {
        clone.close();
        throw e;
      }
    }
    return clone;
  }

  private static Path aside(Path folder) {
    return folder.resolveSibling("." + folder.getFileName() + ".pack-new");
  }

  /** Links the repository, which must be closed, and the files as git does, and moves both. */
  void finish() throws IOException {
    Path folder = submodule.folder();
    Path realFolder = real(folder);
    Path realGitDir = real(submodule.gitDir());
    Git.configure(
        location,
        config -> {
          config.setBoolean("core", null, "bare", false);
          config.setString("core", null, "worktree", Slashes.within(realGitDir, realFolder));
        });
    Files.writeString(
        location.workTree().resolve(".git"),
        "gitdir: " + Slashes.within(realFolder, realGitDir) + "\n");
    Files.deleteIfExists(folder.resolve(".git"));
    // Not every system renames a folder over an empty one.
    Files.deleteIfExists(folder);
    Files.move(
        location.index(), location.gitDir().resolve("index"), StandardCopyOption.ATOMIC_MOVE);
    if (!location.gitDir().equals(submodule.gitDir())) {
      Files.move(location.gitDir(), submodule.gitDir(), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.move(location.workTree(), folder, StandardCopyOption.ATOMIC_MOVE);
  }

  private static Path real(Path path) throws IOException {
    return path.resolveSibling(".").toRealPath().resolve(path.getFileName());
  }

  @Override
  public void close() throws IOException {
    Git.discard(location.workTree());
    Git.discard(aside(submodule.gitDir()));
  }
}
