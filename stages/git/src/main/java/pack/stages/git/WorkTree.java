package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCacheCheckout;
import org.eclipse.jgit.errors.CheckoutConflictException;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import pack.api.PackException;

/**
 * Moves a submodule's files and refs to a {@link Target}, unless that would lose someone's work.
 */
final class WorkTree {
  private final Repository repository;

  WorkTree(Repository repository) {
    this.repository = repository;
  }

  /** Returns notes on the local work that it found. */
  List<String> moveTo(Target target) throws IOException, InterruptedException {
    var notes = new ArrayList<String>();
    Optional<ObjectId> head = Repositories.head(repository);
    // A clone that was killed before its checkout has a HEAD and no index.
    boolean filled = head.isPresent() && repository.getIndexFile().exists();
    boolean moves = !filled || !head.orElseThrow().equals(target.commit());
    Optional<String> branch = target.branch().map(name -> "refs/heads/" + name);
    boolean switches =
        branch.isPresent() && !branch.orElseThrow().equals(repository.getFullBranch());
    if (moves || switches) {
      requireIdle(branch);
    }
    if (filled) {
      IndexDiff status = status();
      requireNothingInTheWay(status, changes(head.orElseThrow(), target.commit()));
      if (!edits(status).isEmpty()) {
        notes.add("has uncommitted edits, which this build includes");
      }
    }
    return Futures.uninterruptibly(() -> {
      if (moves) {
        checkOut(filled ? head : Optional.empty(), target.commit());
        if (head.isPresent()) {
          rescue(head.orElseThrow(), target).ifPresent(notes::add);
        }
      }
      for (var ref : target.fetched().entrySet()) {
        Repositories.setRef(repository, ref.getKey(), ref.getValue());
      }
      if (moves || switches) {
        Repositories.setRef(repository, branch.orElse("HEAD"), target.commit());
      }
      if (switches) {
        attach(target.branch().orElseThrow());
      }
      return notes;
    });
  }

  private void requireIdle(Optional<String> branch) {
    Repositories.requireUnlocked(repository, "index", "HEAD", "config", branch.orElse("HEAD"));
    if (repository.getRepositoryState() != RepositoryState.SAFE) {
      throw new PackException(
          "a merge, rebase or the like is under way. Finish or abort it; git status says how.");
    }
  }

  private IndexDiff status() throws IOException {
    var status = new IndexDiff(repository, "HEAD", new FileTreeIterator(repository));
    status.setIgnoreSubmoduleMode(SubmoduleWalk.IgnoreSubmoduleMode.ALL);
    status.diff();
    return status;
  }

  private static List<String> edits(IndexDiff status) {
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

  private NavigableSet<String> changes(ObjectId from, ObjectId to) throws IOException {
    var paths = new TreeSet<String>();
    try (var walk = new TreeWalk(repository)) {
      walk.addTree(repository.parseCommit(from).getTree());
      walk.addTree(repository.parseCommit(to).getTree());
      walk.setRecursive(true);
      walk.setFilter(TreeFilter.ANY_DIFF);
      while (walk.next()) {
        paths.add(walk.getPathString());
      }
    }
    return paths;
  }

  /** Stricter than JGit's checkout, which writes over ignored files and restores deleted ones. */
  private void requireNothingInTheWay(IndexDiff status, NavigableSet<String> changes) {
    List<String> blocking =
        Stream.of(edits(status), status.getUntracked(), status.getIgnoredNotInIndex())
            .flatMap(Collection::stream)
            .distinct()
            .filter(local -> collides(local, changes))
            .toList();
    if (!blocking.isEmpty()) {
      throw inTheWay(blocking);
    }
  }

  private boolean collides(String local, NavigableSet<String> changes) {
    for (Path at = Path.of(local); at != null; at = at.getParent()) {
      if (changes.contains(at.toString())) {
        return true;
      }
    }
    // An ignored folder is listed as one entry, and has room for new files.
    Path root = repository.getWorkTree().toPath();
    boolean folder = Files.isDirectory(root.resolve(local), LinkOption.NOFOLLOW_LINKS);
    return changes.subSet(local + '/', local + (char) ('/' + 1)).stream()
        .anyMatch(below -> !folder || Files.exists(root.resolve(below), LinkOption.NOFOLLOW_LINKS));
  }

  private static PackException inTheWay(Collection<String> files) {
    return new PackException(
        "the update would overwrite local changes to:"
            + Failures.files(files)
            + "The submodule is as it was. Commit, stash or move them.");
  }

  /** Writes the files and the index of a commit, and no ref. */
  void checkOut(Optional<ObjectId> from, ObjectId to) throws IOException {
    ObjectId old =
        from.isPresent() ? repository.parseCommit(from.orElseThrow()).getTree() : emptyTree();
    ObjectId tree = repository.parseCommit(to).getTree();
    var checkout = new DirCacheCheckout(repository, old, repository.lockDirCache(), tree);
    checkout.setFailOnConflict(true);
    try {
      checkout.checkout();
    } catch (CheckoutConflictException e) {
      throw inTheWay(checkout.getConflicts());
    } catch (org.eclipse.jgit.dircache.InvalidPathException e) {
      throw new PackException("the commit " + to.name() + " is refused: " + e.getMessage(), e);
    }
  }

  private ObjectId emptyTree() throws IOException {
    try (ObjectInserter inserter = repository.newObjectInserter()) {
      ObjectId tree = inserter.insert(new TreeFormatter());
      inserter.flush();
      return tree;
    }
  }

  /** Gives a branch to commits that were made on a detached HEAD, before HEAD leaves them. */
  private Optional<String> rescue(ObjectId head, Target target) throws IOException {
    var history = new History(repository);
    var kept = new ArrayList<>(target.fetched().values());
    kept.add(target.commit());
    kept.addAll(repository.getObjectDatabase().getShallowCommits());
    if (history.holds(repository.getRefDatabase().getRefsByPrefix("refs/"), head)
        || history.only(head, kept).isEmpty()) {
      return Optional.empty();
    }
    String branch = "pack-saved-" + History.abbreviate(head);
    Repositories.setRef(repository, "refs/heads/" + branch, head);
    return Optional.of("commits that were on no branch are kept on the branch " + branch);
  }

  private void attach(String branch) throws IOException {
    String ref = "refs/heads/" + branch;
    Repositories.requireWritten(repository, "HEAD", repository.updateRef("HEAD").link(ref));
    StoredConfig config = repository.getConfig();
    if (config.getString("branch", branch, "remote") == null) {
      config.setString("branch", branch, "remote", "origin");
      config.setString("branch", branch, "merge", ref);
      config.save();
    }
  }
}
