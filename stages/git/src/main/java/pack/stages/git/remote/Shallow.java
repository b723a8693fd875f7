package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectDatabase;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.JGitRepo;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/**
 * Keeps a repository's list of shallow commits true: those, and only those, that lack a parent.
 * JGit rewrites the list before the objects arrive, so a fetch that dies would leave the repository
 * corrupt. It also takes the server's word, which may leave commits out, or cut off history that is
 * already there. The git program needs no such help.
 */
public final class Shallow {
  private static final String BACKUP = "shallow.before-fetch";

  private Shallow() {}

  /** Notes the list before a fetch. {@link #recover} must follow, if need be in another run. */
  static void save(JGitRepo repo) throws IOException {
    Files.write(backup(repo), repo.location().boundary().stream().map(Id::name).toList());
  }

  /**
   * Puts the list right after whatever an earlier run did.
   *
   * @param declared whether the repository is meant to be shallow, so that it may have lost its
   *     list
   */
  public static void mend(Repo repo, boolean declared) throws IOException {
    if (repo instanceof JGitRepo own
        && (Files.exists(backup(repo))
            || !truth(own, declared, List.of()).equals(repo.location().boundary()))) {
      try (var _ = Claim.take(repo.location(), List.of(repo.location().shallow()))) {
        recover(own, declared, List.of());
      }
    }
  }

  /**
   * Puts the list right after a fetch, however that ended.
   *
   * @param cut whether there may be a boundary that no list has
   * @param fetched what may have arrived, although no ref leads to it
   */
  static void recover(JGitRepo repo, boolean cut, Collection<Id> fetched) throws IOException {
    Set<Id> boundary = truth(repo, cut, fetched);
    if (!boundary.equals(repo.location().boundary())) {
      repo.repository()
          .getObjectDatabase()
          .setShallowCommits(boundary.stream().map(Id::object).collect(Collectors.toSet()));
    }
    Files.deleteIfExists(backup(repo));
  }

  private static Set<Id> truth(JGitRepo repo, boolean cut, Collection<Id> fetched)
      throws IOException {
    var tips = new HashSet<>(repo.location().boundary());
    if (Files.exists(backup(repo))) {
      Files.readAllLines(backup(repo)).stream().filter(Id::isFull).map(Id::new).forEach(tips::add);
    }
    if (cut || !tips.isEmpty()) {
      tips.addAll(fetched);
      tips.addAll(repo.refs().values());
      repo.head().ifPresent(tips::add);
    }
    return boundary(repo, tips);
  }

  /** Hides the history that has been fetched behind an earlier boundary. Its objects stay. */
  public static void cutAgain(Repo repo, Set<Id> earlier) throws IOException {
    Location location = repo.location();
    Set<Id> boundary = location.boundary();
    if (boundary.addAll(earlier)) {
      try (var _ = Claim.take(location, List.of(location.shallow()))) {
        Path lock = Claim.lock(location.shallow());
        String lines = boundary.stream().map(id -> id + "\n").collect(Collectors.joining());
        Files.writeString(lock, lines, StandardOpenOption.CREATE_NEW);
        Files.move(lock, location.shallow(), StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  private static Set<Id> boundary(JGitRepo repo, Set<Id> tips) throws IOException {
    ObjectDatabase objects = repo.repository().getObjectDatabase();
    var seen = new HashSet<>(tips);
    var waiting = new ArrayDeque<Id>();
    for (Id tip : tips) {
      if (objects.has(tip.object())
          && objects.open(tip.object()).getType() == Constants.OBJ_COMMIT) {
        waiting.add(tip);
      }
    }
    var boundary = new HashSet<Id>();
    while (!waiting.isEmpty()) {
      Id commit = waiting.pop();
      for (Id parent : repo.commit(commit).parents()) {
        if (!objects.has(parent.object())) {
          boundary.add(commit);
        } else if (seen.add(parent)) {
          waiting.add(parent);
        }
      }
    }
    return boundary;
  }

  private static Path backup(Repo repo) {
    return repo.location().commonDir().resolve(BACKUP);
  }
}
