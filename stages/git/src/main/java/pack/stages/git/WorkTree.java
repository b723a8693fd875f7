package pack.stages.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.dircache.DirCacheCheckout;
import org.eclipse.jgit.dircache.InvalidPathException;
import org.eclipse.jgit.errors.CheckoutConflictException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.lib.TreeFormatter;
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
      var local = new LocalWork(repository);
      local.requireOutOfTheWay(head.orElseThrow(), target.commit());
      if (local.hasEdits()) {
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
      throw LocalWork.inTheWay(checkout.getConflicts());
    } catch (InvalidPathException e) {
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
