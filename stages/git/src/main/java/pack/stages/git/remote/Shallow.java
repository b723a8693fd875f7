package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.LockFailedException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * Keeps a repository's list of shallow commits true: those, and only those, that lack a parent.
 * JGit rewrites the list before the objects arrive, so a fetch that dies would leave the repository
 * corrupt; and it takes the server's word, which can cut off history that is already there.
 */
public final class Shallow {
  private static final String BACKUP = "shallow.before-fetch";

  private Shallow() {}

  public static boolean is(Repository repository) throws IOException {
    return !repository.getObjectDatabase().getShallowCommits().isEmpty();
  }

  /** The parents that a commit names, whether or not the repository has them. */
  public static List<ObjectId> parents(Repository repository, ObjectId commit) throws IOException {
    RevCommit parsed = RevCommit.parse(repository.open(commit).getCachedBytes());
    return Stream.of(parsed.getParents()).map(RevCommit::copy).toList();
  }

  /** Notes the list before a fetch. {@link #recover} must follow, if need be in another run. */
  static void save(Repository repository) throws IOException {
    Path lock = repository.getCommonDirectory().toPath().resolve("shallow.lock");
    if (Files.exists(lock)) {
      throw new LockFailedException(lock.resolveSibling("shallow").toFile());
    }
    Files.write(
        backup(repository),
        repository.getObjectDatabase().getShallowCommits().stream().map(ObjectId::name).toList());
  }

  /** Puts the list right after a fetch, however that ended. */
  public static void recover(Repository repository) throws IOException {
    Path backup = backup(repository);
    if (!Files.exists(backup)) {
      return;
    }
    Set<ObjectId> listed = Set.copyOf(repository.getObjectDatabase().getShallowCommits());
    var candidates = new TreeSet<>(listed);
    Files.readAllLines(backup).stream()
        .filter(ObjectId::isId)
        .map(ObjectId::fromString)
        .forEach(candidates::add);
    var shallow = new LinkedHashSet<ObjectId>();
    for (ObjectId commit : candidates) {
      if (repository.getObjectDatabase().has(commit) && lacksParent(repository, commit)) {
        shallow.add(commit);
      }
    }
    if (!shallow.equals(listed)) {
      repository.getObjectDatabase().setShallowCommits(shallow);
    }
    Files.delete(backup);
  }

  private static boolean lacksParent(Repository repository, ObjectId commit) throws IOException {
    for (ObjectId parent : parents(repository, commit)) {
      if (!repository.getObjectDatabase().has(parent)) {
        return true;
      }
    }
    return false;
  }

  private static Path backup(Repository repository) {
    return repository.getCommonDirectory().toPath().resolve(BACKUP);
  }
}
