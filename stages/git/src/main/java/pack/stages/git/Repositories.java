package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FileUtils;
import pack.api.PackException;

/** Opens repositories and writes their refs. */
final class Repositories {
  private static final Set<RefUpdate.Result> WRITTEN =
      Set.of(
          RefUpdate.Result.NEW,
          RefUpdate.Result.NO_CHANGE,
          RefUpdate.Result.FAST_FORWARD,
          RefUpdate.Result.FORCED);

  private Repositories() {}

  /** The repository that a folder's .git is, or points to. */
  static Repository open(Path workTree) throws IOException {
    try {
      return new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    } catch (RepositoryNotFoundException e) {
      throw new PackException(
          workTree.resolve(".git")
              + " leads to no repository. Save what you need from that folder, and empty it.",
          e);
    } catch (IllegalArgumentException e) {
      throw new PackException(String.valueOf(e.getMessage()), e);
    }
  }

  /** A repository with any folder as its work tree, whatever its configuration says. */
  static Repository open(Path gitDir, Path workTree, Path index) throws IOException {
    return new FileRepositoryBuilder()
        .setGitDir(gitDir.toFile())
        .setWorkTree(workTree.toFile())
        .setIndexFile(index.toFile())
        .build();
  }

  static Optional<ObjectId> head(Repository repository) throws IOException {
    return Optional.ofNullable(repository.resolve("HEAD"));
  }

  /** Points a ref at a commit. HEAD becomes detached. */
  static void setRef(Repository repository, String name, ObjectId commit) throws IOException {
    RefUpdate update = repository.updateRef(name, name.equals("HEAD"));
    update.setNewObjectId(commit);
    update.setRefLogMessage("pack: update", false);
    requireWritten(repository, name, update.forceUpdate());
  }

  static void requireWritten(Repository repository, String name, RefUpdate.Result result) {
    if (!WRITTEN.contains(result)) {
      requireUnlocked(repository, name);
      throw new PackException(
          "git cannot write " + name + " (" + result + "). Is another ref's name a folder of it?");
    }
  }

  static void requireUnlocked(Repository repository, String... files) {
    for (String file : files) {
      Path lock = repository.getDirectory().toPath().resolve(file + ".lock");
      if (Files.exists(lock)) {
        throw new PackException(Failures.locked(lock));
      }
    }
  }

  /** Removes a folder that pack made. Links in it are not followed. */
  static void discard(Path folder) throws IOException {
    FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
  }
}
