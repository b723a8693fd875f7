package pack.stages.git;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import pack.api.PackException;

/**
 * A submodule's first checkout. It is made aside and renamed into place, so that a kill at any
 * moment leaves nothing that looks finished.
 */
final class Clone implements Closeable {
  private final Submodule submodule;
  private final Path gitDir;
  private final Path workTree;
  private final Repository repository;

  private Clone(Submodule submodule, Path gitDir, Path workTree) throws IOException {
    this.submodule = submodule;
    this.gitDir = gitDir;
    this.workTree = workTree;
    repository = Repositories.open(gitDir, workTree, newIndex());
  }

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
            && !Files.exists(submodule.gitDir()));
  }

  /** Starts from the repository that {@code git submodule deinit} left, if there is one. */
  static Clone begin(Submodule submodule) throws IOException {
    Path workTree = aside(submodule.folder());
    Path fresh = aside(submodule.gitDir());
    Repositories.discard(workTree);
    Repositories.discard(fresh);
    Files.createDirectories(workTree);
    boolean leftover = Files.exists(submodule.gitDir());
    var clone = new Clone(submodule, leftover ? submodule.gitDir() : fresh, workTree);
    Files.deleteIfExists(clone.newIndex());
    Files.deleteIfExists(Path.of(clone.newIndex() + ".lock"));
    if (!leftover) {
      clone.repository.create();
    }
    return clone;
  }

  private static Path aside(Path folder) {
    return folder.resolveSibling("." + folder.getFileName() + ".pack-new");
  }

  private Path newIndex() {
    return gitDir.resolve("index.pack-new");
  }

  Repository repository() {
    return repository;
  }

  /** Links the repository and the files as git does, and puts both in their places. */
  void finish() throws IOException {
    Path folder = submodule.folder();
    Path realFolder = real(folder);
    Path realGitDir = real(submodule.gitDir());
    StoredConfig config = repository.getConfig();
    config.setBoolean("core", null, "bare", false);
    config.setString("core", null, "worktree", realGitDir.relativize(realFolder).toString());
    config.save();
    repository.close();
    Files.writeString(
        workTree.resolve(".git"), "gitdir: " + realFolder.relativize(realGitDir) + "\n");
    Files.deleteIfExists(folder.resolve(".git"));
    Files.createDirectories(folder);
    Files.move(newIndex(), gitDir.resolve("index"), StandardCopyOption.ATOMIC_MOVE);
    Files.move(gitDir, submodule.gitDir(), StandardCopyOption.ATOMIC_MOVE);
    Files.move(workTree, folder, StandardCopyOption.ATOMIC_MOVE);
  }

  private static Path real(Path path) throws IOException {
    return path.resolveSibling(".").toRealPath().resolve(path.getFileName());
  }

  @Override
  public void close() throws IOException {
    repository.close();
    Repositories.discard(workTree);
    Repositories.discard(aside(submodule.gitDir()));
  }
}
