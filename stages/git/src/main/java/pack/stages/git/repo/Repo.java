package pack.stages.git.repo;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.FileMode;

/** What pack reads from a repository, and does to it. Paths have slashes, as in git. */
public sealed interface Repo extends Closeable permits JGitRepo, ProgramRepo {
  /** What the reflog says of a ref that pack has moved. */
  String REASON = "pack: update";

  /** What a tree has at a path. */
  enum Kind {
    NOTHING,
    /** A symbolic link too. */
    FILE,
    GITLINK;

    static Kind of(int mode) {
      return mode == 0 ? NOTHING : FileMode.GITLINK.equals(mode) ? GITLINK : FILE;
    }
  }

  /** A path at which two commits differ. */
  record Change(String path, Kind before, Kind after) {}

  /** The commit that the index records for a submodule. */
  record Gitlink(String path, Id commit, boolean conflicted) {}

  /**
   * What a work tree holds that HEAD does not, apart from its submodules.
   *
   * @param edits the tracked files that are changed, staged or missing
   * @param others untracked and ignored files; an ignored folder is one entry
   */
  record Status(Set<String> edits, Set<String> others) {}

  /** The result of a merge. */
  sealed interface Merged {
    /** It went through. */
    record Tree(Id tree) implements Merged {}

    /** It needs a person. */
    record Conflicts(List<String> paths) implements Merged {}
  }

  Location location();

  /** All the configuration that counts here, as it was when the repository was opened. */
  Config config();

  default boolean isPartial() {
    return Feature.isPartial(config());
  }

  /** Empty until there is a commit. */
  Optional<Id> head() throws IOException;

  /** The full name of the branch that is checked out. */
  Optional<String> branch() throws IOException;

  /** Everything under {@code refs/}, with tags peeled. */
  Map<String, Id> refs() throws IOException;

  /** The commit that a revision names, if the repository has it. */
  Optional<Id> resolve(String revision) throws IOException;

  default boolean has(Id commit) throws IOException {
    return resolve(commit.name()).isPresent();
  }

  Commit commit(Id id) throws IOException;

  /** The commits that lead to {@code tip} and to none of {@code others}, newest first. */
  List<Commit> only(Id tip, Collection<Id> others) throws IOException;

  /** The newest commits that lead to both. There are none if the two are unrelated. */
  List<Id> bases(Id one, Id other) throws IOException;

  default boolean contains(Id tip, Id commit) throws IOException {
    return bases(tip, commit).contains(commit);
  }

  /** The commits before {@code tip} that changed a file. */
  List<Id> log(Id tip, String path) throws IOException;

  Optional<byte[]> file(Id commit, String path) throws IOException;

  /** How a commit differs from another, or from nothing. */
  List<Change> changes(Optional<Id> from, Id to) throws IOException;

  List<Gitlink> gitlinks() throws IOException;

  Status status() throws IOException;

  /** What is missing of the refs' history or of HEAD's files, if anything is. */
  Optional<String> damage() throws IOException;

  /** Merges in memory. */
  Merged merge(Id ours, Id theirs) throws IOException;

  /** Stores a commit, given as the text of its object. */
  Id insert(String commit) throws IOException;

  /** Writes the files and the index of a commit, and no ref. */
  void checkOut(Optional<Id> from, Id to) throws IOException;

  /** Points refs at objects. If HEAD is among them, it becomes detached. */
  void setRefs(Map<String, Id> refs) throws IOException;

  /** Points HEAD at a branch, given by its full name. */
  void attach(String branch) throws IOException;

  /** The same repository with another work tree and index. */
  Repo view(Path workTree, Path index) throws IOException;
}
