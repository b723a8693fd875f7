package pack.stages.git;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pack.stages.git.repo.Repo;

/**
 * What a work tree holds that a move between two commits would touch. This is stricter than a
 * checkout, which restores deleted files and writes over ignored ones and nested checkouts.
 */
final class LocalWork {
  private final Path root;
  private final Repo.Status status;
  private final NavigableSet<String> changed = new TreeSet<>();
  private final NavigableSet<String> written = new TreeSet<>();
  private final List<String> nested = new ArrayList<>();

  LocalWork(Path root, Repo.Status status, List<Repo.Change> changes) {
    this.root = root;
    this.status = status;
    for (Repo.Change change : changes) {
      changed.add(change.path());
      if (change.after() == Repo.Kind.FILE) {
        written.add(change.path());
      }
      if (change.before() == Repo.Kind.GITLINK
          && change.after() != Repo.Kind.GITLINK
          && exists(change.path() + "/.git")) {
        nested.add(change.path());
      }
    }
  }

  /** The paths that are in the way, apart from those that are no person's work. */
  List<String> inTheWay(Set<String> excused) {
    return Stream.concat(
            Stream.concat(status.edits().stream(), status.others().stream())
                .filter(local -> !excused.contains(local) && collides(local, excused)),
            nested.stream()
                .filter(path -> isAtOrBelow(path, written) || !below(path, written).isEmpty()))
        .distinct()
        .toList();
  }

  /** An ignored folder is listed as one entry, and has room for new files. */
  private boolean collides(String local, Set<String> excused) {
    boolean folder = Files.isDirectory(root.resolve(local), LinkOption.NOFOLLOW_LINKS);
    return isAtOrBelow(local, changed)
        || below(local, changed).stream()
            .anyMatch(path -> !folder || (exists(path) && !excused.contains(path)));
  }

  private static boolean isAtOrBelow(String path, Set<String> others) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (others.contains(path.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> below(String folder, NavigableSet<String> paths) {
    return paths.subSet(folder + '/', folder + (char) ('/' + 1));
  }

  private boolean exists(String path) {
    return Files.exists(root.resolve(path), LinkOption.NOFOLLOW_LINKS);
  }
}
