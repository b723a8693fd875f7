package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Futures;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/**
 * Moves a submodule's files and refs to a {@link Target}, unless that would lose someone's work.
 */
final class WorkTree {
  /** What git keeps in its folder while an operation waits for a person. */
  private static final List<String> UNDER_WAY =
      List.of(
          "MERGE_HEAD",
          "CHERRY_PICK_HEAD",
          "REVERT_HEAD",
          "BISECT_LOG",
          "rebase-merge",
          "rebase-apply");

  private final Repo repo;
  private final Repo supplied;
  private final Location location;
  private final Work work;

  /** {@code supplied} is the same repository, allowed to fetch the files that it lacks. */
  WorkTree(Repo repo, Repo supplied, Work work) {
    this.repo = repo;
    this.supplied = supplied;
    this.work = work;
    location = repo.location();
  }

  /** Returns notes on the local work that it found. */
  List<String> moveTo(Target target) throws IOException, InterruptedException {
    var notes = new ArrayList<String>();
    Optional<Id> head = repo.head();
    // A clone that was killed before its checkout has a HEAD and no index.
    Optional<Id> from = head.filter(_ -> Files.exists(location.index()));
    boolean moves = !from.equals(Optional.of(target.commit()));
    Optional<String> branch = target.branch().map(name -> "refs/heads/" + name);
    boolean switches = branch.isPresent() && !branch.equals(repo.branch());
    if (moves || switches) {
      requireIdle(branch);
    }
    Repo.Status status = repo.status();
    if (from.isPresent() && !status.edits().isEmpty()) {
      notes.add("has uncommitted edits, which this build includes");
    }
    var refs = new TreeMap<>(target.fetched());
    if (moves && head.isPresent() && isOnNoBranch(head.get(), target)) {
      String rescue = "pack-saved-" + head.get().brief();
      refs.put("refs/heads/" + rescue, head.get());
      notes.add("commits that were on no branch are kept on the branch " + rescue);
    }
    var move = new Move(from, target.commit(), refs);
    if (!moves && !switches) {
      if (!refs.isEmpty()) {
        try (var _ = move.claimRefs(location)) {
          repo.setRefs(refs);
        }
      }
      return notes;
    }
    List<String> blocking = localWork(move, status).inTheWay(Set.of());
    if (!blocking.isEmpty()) {
      throw Failures.inTheWay(blocking);
    }
    if (moves && repo.isPartial()) {
      // The checkout itself has no deadline, so it must find every file that it needs.
      Git.discard(rehearse(move));
    }
    finish(
        move,
        branch,
        () -> {
          move.begin(location);
          if (moves) {
            writeFiles(move, status);
          }
        });
    if (switches) {
      follow(target.branch().orElseThrow());
    }
    return notes;
  }

  /** Finishes the move that an earlier run left half done, and returns whether there was one. */
  boolean resume() throws IOException, InterruptedException {
    Optional<Move> unfinished = Move.unfinished(location);
    if (unfinished.isEmpty()) {
      return false;
    }
    Move move = unfinished.get();
    Optional<Id> head = repo.head();
    if (!repo.has(move.to()) || (move.from().isPresent() && !head.equals(move.from()))) {
      // Either the move lacked nothing but its end, or a person has taken over since.
      Move.forget(location);
      return false;
    }
    requireIdle(Optional.empty());
    if (Move.lacksOnlyRefs(location)) {
      finish(move, Optional.empty(), () -> {});
      return true;
    }
    move.begin(location);
    Path rehearsal = rehearse(move);
    var debris = new Debris(location.workTree(), changes(move), rehearsal);
    Git.discard(rehearsal);
    List<String> blocking = localWork(move, repo.status()).inTheWay(debris.paths());
    if (!blocking.isEmpty()) {
      throw new PackException(
          "an update to %s was cut short, and to finish it would overwrite local changes to:%sMove them away, and run again."
              .formatted(move.to().brief(), Failures.files(blocking)));
    }
    finish(
        move,
        Optional.empty(),
        () -> {
          debris.clear();
          move.writeFiles(repo);
        });
    return true;
  }

  /** The part of a move that comes before its refs. */
  private interface Checkout {
    void run() throws IOException;
  }

  private void finish(Move move, Optional<String> branch, Checkout checkout)
      throws IOException, InterruptedException {
    try (var _ = work.uninterrupted()) {
      Futures.uninterruptibly(() -> {
        try (Claim claim = move.claim(location, branch)) {
          claim.lockIndex();
          checkout.run();
          move.writeRefs(repo, branch);
          return move;
        }
      });
    }
  }

  /** A checkout that is refused before it has touched a file leaves nothing to finish. */
  private void writeFiles(Move move, Repo.Status before) throws IOException {
    try {
      move.writeFiles(repo);
    } catch (IOException | PackException e) {
      if (repo.status().equals(before)) {
        Move.forget(location);
      }
      throw e;
    }
  }

  private List<Repo.Change> changes(Move move) throws IOException {
    return supplied.changes(move.from(), move.to());
  }

  /** With no index, every file of HEAD counts as deleted, which is nobody's work. */
  private LocalWork localWork(Move move, Repo.Status status) throws IOException {
    return new LocalWork(
        location.workTree(),
        move.from().isPresent() ? status : new Repo.Status(Set.of(), status.others()),
        changes(move));
  }

  /** Writes the files that a move changes into a folder of their own. */
  private Path rehearse(Move move) throws IOException {
    Path folder = location.gitDir().resolve("pack-rehearsal");
    Git.discard(folder);
    move.checkOut(supplied, Files.createDirectory(folder));
    return folder;
  }

  private void requireIdle(Optional<String> branch) throws IOException {
    boolean waiting = UNDER_WAY.stream().map(location.gitDir()::resolve).anyMatch(Files::exists);
    // A reftable has no files for these two.
    if (waiting
        || repo.resolve("CHERRY_PICK_HEAD").isPresent()
        || repo.resolve("REVERT_HEAD").isPresent()) {
      throw new PackException(
          "a merge, rebase or the like is under way. Finish or abort it; git status says how.");
    }
    if (branch.isPresent() && isCheckedOutElsewhere(branch.get())) {
      throw new PackException(
          "the branch %s is checked out in another work tree of this repository. Switch that one away."
              .formatted(Repository.shortenRefName(branch.get())));
    }
  }

  private boolean isCheckedOutElsewhere(String branch) throws IOException {
    var gitDirs = new ArrayList<>(List.of(location.commonDir()));
    Path linked = location.commonDir().resolve("worktrees");
    if (Files.isDirectory(linked)) {
      try (Stream<Path> listing = Files.list(linked)) {
        listing.forEach(gitDirs::add);
      }
    }
    for (Path gitDir : gitDirs) {
      Path head = gitDir.resolve("HEAD");
      if (Files.exists(head)
          && !Files.isSameFile(gitDir, location.gitDir())
          && Files.readString(head).strip().equals("ref: " + branch)) {
        return true;
      }
    }
    return false;
  }

  /** Whether commits were made on a detached HEAD, which would be lost when HEAD leaves them. */
  private boolean isOnNoBranch(Id head, Target target) throws IOException {
    var kept = new HashSet<>(repo.refs().values());
    kept.addAll(target.fetched().values());
    kept.add(target.commit());
    kept.addAll(location.boundary());
    return !repo.only(Merges.withoutOwn(repo, head), kept).isEmpty();
  }

  private void follow(String branch) throws IOException {
    Git.configure(
        location,
        config -> {
          if (config.getString("branch", branch, "remote") == null) {
            config.setString("branch", branch, "remote", "origin");
            config.setString("branch", branch, "merge", "refs/heads/" + branch);
          }
        });
  }
}
