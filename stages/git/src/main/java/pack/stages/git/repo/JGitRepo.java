package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheCheckout;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.InvalidPathException;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.CheckoutConflictException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.merge.MergeStrategy;
import org.eclipse.jgit.merge.ResolveMerger;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevFlag;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import pack.api.PackException;

/** A repository that JGit works on. Each question walks afresh, since fetches deepen it. */
public record JGitRepo(Location location, Config config, Repository repository) implements Repo {
  private static final Set<RefUpdate.Result> WRITTEN =
      Set.of(
          RefUpdate.Result.NEW,
          RefUpdate.Result.NO_CHANGE,
          RefUpdate.Result.FAST_FORWARD,
          RefUpdate.Result.FORCED);

  @Override
  public Optional<Id> head() throws IOException {
    return Optional.ofNullable(repository.resolve(Constants.HEAD)).map(Id::of);
  }

  @Override
  public Optional<String> branch() throws IOException {
    return Optional.ofNullable(repository.getFullBranch()).filter(name -> !Id.isFull(name));
  }

  @Override
  public Map<String, Id> refs() throws IOException {
    var refs = new TreeMap<String, Id>();
    for (Ref ref : repository.getRefDatabase().getRefsByPrefix(Constants.R_REFS)) {
      boolean tag = ref.getName().startsWith(Constants.R_TAGS);
      Optional.ofNullable(tag ? repository.getRefDatabase().peel(ref).getPeeledObjectId() : null)
          .or(() -> Optional.ofNullable(ref.getObjectId()))
          .ifPresent(object -> refs.put(ref.getName(), Id.of(object)));
    }
    return refs;
  }

  @Override
  public Optional<Id> resolve(String revision) throws IOException {
    try {
      return Optional.ofNullable(repository.resolve(revision + "^{commit}")).map(Id::of);
    } catch (MissingObjectException
        | IncorrectObjectTypeException
        | AmbiguousObjectException
        | RevisionSyntaxException _) {
      return Optional.empty();
    }
  }

  @Override
  public Commit commit(Id id) throws IOException {
    return Commit.parse(id, repository.open(id.object(), Constants.OBJ_COMMIT).getCachedBytes());
  }

  @Override
  public List<Commit> only(Id tip, Collection<Id> others) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setRetainBody(false);
      walk.markStart(walk.parseCommit(tip.object()));
      for (Id other : others) {
        if (walk.peel(walk.parseAny(other.object())) instanceof RevCommit commit) {
          walk.markUninteresting(commit);
        }
      }
      var commits = new ArrayList<Commit>();
      // Among commits of one second, the walk hands out some before it learns that others hold
      // them. So it has to end before they are sorted out.
      for (RevCommit commit : all(walk)) {
        if (!commit.has(RevFlag.UNINTERESTING)) {
          commits.add(commit(Id.of(commit)));
        }
      }
      return commits;
    }
  }

  private static List<RevCommit> all(RevWalk walk) throws IOException {
    var commits = new ArrayList<RevCommit>();
    for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
      commits.add(commit);
    }
    return commits;
  }

  @Override
  public List<Id> bases(Id one, Id other) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(List.of(walk.parseCommit(one.object()), walk.parseCommit(other.object())));
      return all(walk).stream().map(Id::of).toList();
    }
  }

  @Override
  public List<Id> log(Id tip, String path) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setTreeFilter(AndTreeFilter.create(PathFilter.create(path), TreeFilter.ANY_DIFF));
      walk.markStart(walk.parseCommit(tip.object()));
      return all(walk).stream().map(Id::of).toList();
    }
  }

  @Override
  public Optional<byte[]> file(Id commit, String path) throws IOException {
    try (TreeWalk walk = TreeWalk.forPath(repository, path, tree(Optional.of(commit)))) {
      return walk == null || walk.getFileMode(0).getObjectType() != Constants.OBJ_BLOB
          ? Optional.empty()
          : Optional.of(repository.open(walk.getObjectId(0)).getBytes(Integer.MAX_VALUE));
    }
  }

  private ObjectId tree(Optional<Id> commit) throws IOException {
    return commit.isPresent()
        ? repository.parseCommit(commit.orElseThrow().object()).getTree()
        : insert(Constants.OBJ_TREE, "").object();
  }

  @Override
  public List<Change> changes(Optional<Id> from, Id to) throws IOException {
    var changes = new ArrayList<Change>();
    try (var walk = new TreeWalk(repository)) {
      walk.reset(tree(from), tree(Optional.of(to)));
      walk.setRecursive(true);
      walk.setFilter(TreeFilter.ANY_DIFF);
      while (walk.next()) {
        changes.add(
            new Change(
                walk.getPathString(), Kind.of(walk.getRawMode(0)), Kind.of(walk.getRawMode(1))));
      }
    }
    return changes;
  }

  @Override
  public List<Gitlink> gitlinks() throws IOException {
    var gitlinks = new ArrayList<Gitlink>();
    DirCache index = repository.readDirCache();
    for (int i = 0; i < index.getEntryCount(); i++) {
      DirCacheEntry entry = index.getEntry(i);
      if (FileMode.GITLINK.equals(entry.getRawMode())) {
        gitlinks.add(
            new Gitlink(entry.getPathString(), Id.of(entry.getObjectId()), !entry.isMerged()));
      }
    }
    return gitlinks;
  }

  @Override
  public Status status() throws IOException {
    var status = new IndexDiff(repository, Constants.HEAD, new FileTreeIterator(repository));
    status.setIgnoreSubmoduleMode(SubmoduleWalk.IgnoreSubmoduleMode.ALL);
    status.diff();
    var edits = new TreeSet<String>();
    Stream.of(
            status.getAdded(),
            status.getChanged(),
            status.getRemoved(),
            status.getMissing(),
            status.getModified(),
            status.getConflicting())
        .forEach(edits::addAll);
    var others = new TreeSet<>(status.getUntracked());
    others.addAll(status.getIgnoredNotInIndex());
    return new Status(edits, others);
  }

  @Override
  public Optional<String> damage() throws IOException {
    try (var walk = new RevWalk(repository);
        var files = new TreeWalk(repository)) {
      walk.setRetainBody(false);
      for (Id tip : Stream.concat(head().stream(), refs().values().stream()).toList()) {
        if (walk.parseAny(tip.object()) instanceof RevCommit commit) {
          walk.markStart(commit);
        }
      }
      all(walk);
      files.reset(tree(head()));
      files.setRecursive(true);
      while (files.next()) {
        ObjectId blob = files.getObjectId(0);
        if (Kind.of(files.getRawMode(0)) == Kind.FILE
            && !repository.getObjectDatabase().has(blob)) {
          throw new MissingObjectException(blob, Constants.OBJ_BLOB);
        }
      }
      return Optional.empty();
    } catch (MissingObjectException e) {
      return Optional.of("the object " + e.getObjectId().name() + " is missing");
    }
  }

  @Override
  public Merged merge(Id ours, Id theirs) throws IOException {
    var merger = (ResolveMerger) MergeStrategy.RECURSIVE.newMerger(repository, true);
    return merger.merge(ours.object(), theirs.object())
        ? new Merged.Tree(Id.of(merger.getResultTreeId()))
        : new Merged.Conflicts(merger.getUnmergedPaths());
  }

  @Override
  public Id insert(String commit) throws IOException {
    return insert(Constants.OBJ_COMMIT, commit);
  }

  private Id insert(int type, String content) throws IOException {
    try (ObjectInserter inserter = repository.newObjectInserter()) {
      ObjectId id = inserter.insert(type, content.getBytes(UTF_8));
      inserter.flush();
      return Id.of(id);
    }
  }

  @Override
  public void checkOut(Optional<Id> from, Id to) throws IOException {
    ObjectId old = tree(from);
    ObjectId wanted = tree(Optional.of(to));
    var checkout = new DirCacheCheckout(repository, old, repository.lockDirCache(), wanted);
    checkout.setFailOnConflict(true);
    try {
      checkout.checkout();
    } catch (CheckoutConflictException _) {
      throw Failures.inTheWay(checkout.getConflicts());
    } catch (InvalidPathException e) {
      throw new PackException("the commit " + to + " is refused: " + e.getMessage(), e);
    }
  }

  @Override
  public void setRefs(Map<String, Id> refs) throws IOException {
    for (var ref : refs.entrySet()) {
      RefUpdate update = repository.updateRef(ref.getKey(), ref.getKey().equals(Constants.HEAD));
      update.setNewObjectId(ref.getValue().object());
      update.setRefLogMessage(REASON, false);
      requireWritten(ref.getKey(), update.forceUpdate());
    }
  }

  @Override
  public void attach(String branch) throws IOException {
    requireWritten(Constants.HEAD, repository.updateRef(Constants.HEAD).link(branch));
  }

  private static void requireWritten(String name, RefUpdate.Result result) {
    if (!WRITTEN.contains(result)) {
      throw new PackException(
          "git cannot write " + name + " (" + result + "). Is another ref's name a folder of it?");
    }
  }

  @Override
  public Repo view(Path workTree, Path index) throws IOException {
    return UserConfig.open(location.with(workTree, index), config, repository.getFS());
  }

  @Override
  public void close() {
    repository.close();
  }
}
