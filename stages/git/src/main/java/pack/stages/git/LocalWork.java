package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import pack.api.PackException;

/** What a work tree holds that its HEAD does not. */
final class LocalWork {
  private final Repository repository;
  private final Path root;
  private final IndexDiff status;

  LocalWork(Repository repository) throws IOException {
    this.repository = repository;
    root = repository.getWorkTree().toPath();
    status = new IndexDiff(repository, "HEAD", new FileTreeIterator(repository));
    status.setIgnoreSubmoduleMode(SubmoduleWalk.IgnoreSubmoduleMode.ALL);
    status.diff();
  }

  boolean hasEdits() {
    return !edits().isEmpty();
  }

  private List<String> edits() {
    return Stream.of(
            status.getAdded(),
            status.getChanged(),
            status.getRemoved(),
            status.getMissing(),
            status.getModified(),
            status.getConflicting())
        .flatMap(Set::stream)
        .toList();
  }

  /**
   * Refuses a move between two commits that would touch any of it. This is stricter than JGit's
   * checkout, which restores deleted files and writes over ignored ones and nested checkouts.
   */
  void requireOutOfTheWay(ObjectId from, ObjectId to) throws IOException {
    var changed = new TreeSet<String>();
    var written = new TreeSet<String>();
    var nested = new ArrayList<String>();
    try (var walk = new TreeWalk(repository)) {
      walk.addTree(repository.parseCommit(from).getTree());
      walk.addTree(repository.parseCommit(to).getTree());
      walk.setRecursive(true);
      walk.setFilter(TreeFilter.ANY_DIFF);
      while (walk.next()) {
        String path = walk.getPathString();
        changed.add(path);
        if (FileMode.GITLINK.equals(walk.getRawMode(1))) {
          continue;
        }
        if (!FileMode.MISSING.equals(walk.getRawMode(1))) {
          written.add(path);
        }
        if (FileMode.GITLINK.equals(walk.getRawMode(0)) && exists(path + "/.git")) {
          nested.add(path);
        }
      }
    }
    List<String> blocking =
        Stream.concat(
                Stream.of(edits(), status.getUntracked(), status.getIgnoredNotInIndex())
                    .flatMap(Collection::stream)
                    .filter(local -> collides(local, changed)),
                nested.stream()
                    .filter(path -> isAtOrBelow(path, written) || !below(path, written).isEmpty()))
            .distinct()
            .toList();
    if (!blocking.isEmpty()) {
      throw inTheWay(blocking);
    }
  }

  /** An ignored folder is listed as one entry, and has room for new files. */
  private boolean collides(String local, NavigableSet<String> changed) {
    boolean folder = Files.isDirectory(root.resolve(local), LinkOption.NOFOLLOW_LINKS);
    return isAtOrBelow(local, changed)
        || below(local, changed).stream().anyMatch(path -> !folder || exists(path));
  }

  private static boolean isAtOrBelow(String path, Set<String> others) {
    for (Path at = Path.of(path); at != null; at = at.getParent()) {
      if (others.contains(at.toString())) {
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

  static PackException inTheWay(Collection<String> files) {
    return new PackException(
        "the update would overwrite local changes to:"
            + Failures.files(files)
            + "The submodule is as it was. Commit, stash or move them.");
  }
}
