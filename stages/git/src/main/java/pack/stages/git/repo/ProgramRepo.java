package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import pack.api.Exit;

/** A repository that the git program works on, through its plumbing commands. */
public record ProgramRepo(Program git, Config config) implements Repo {
  private static final int OCTAL = 8;

  @Override
  public Location location() {
    return git.location();
  }

  @Override
  public Optional<Id> head() throws IOException {
    return git.run("rev-parse --verify -q HEAD").answer().map(Id::new);
  }

  @Override
  public Optional<String> branch() throws IOException {
    return git.run("symbolic-ref -q HEAD").answer();
  }

  @Override
  public Map<String, Id> refs() throws IOException {
    var refs = new TreeMap<String, Id>();
    String format = "--format=%(refname) %(objectname) %(*objectname)";
    for (String line : git.require("for-each-ref", format).text().lines().toList()) {
      List<String> words = List.of(line.split(" "));
      refs.put(words.getFirst(), new Id(words.getLast()));
    }
    return refs;
  }

  @Override
  public Optional<Id> resolve(String revision) throws IOException {
    // A partial clone would fetch a commit that it lacks, and fails when that is not allowed.
    Program.Result found =
        git.offline().run("rev-parse --verify -q --end-of-options", revision + "^{commit}");
    if (!(found.exit() instanceof Exit.Code)) {
      throw found.failure();
    }
    return Optional.of(found.text().strip()).filter(Id::isFull).map(Id::new);
  }

  @Override
  public Commit commit(Id id) throws IOException {
    return Commit.parse(id, git.require("cat-file commit", id).out().toByteArray());
  }

  @Override
  public List<Commit> only(Id tip, Collection<Id> others) throws IOException {
    String range =
        others.stream().map(id -> "^" + id + "\n").collect(Collectors.joining("", tip + "\n", ""));
    String ids = git.feed(range, "rev-list --stdin").required().text();
    byte[] objects = git.feed(ids, "cat-file --batch").required().out().toByteArray();
    String bytes = new String(objects, ISO_8859_1);
    var commits = new ArrayList<Commit>();
    for (int at = 0; at < objects.length; ) {
      int start = bytes.indexOf('\n', at) + 1;
      List<String> idTypeSize = List.of(bytes.substring(at, start - 1).split(" "));
      int end = start + Integer.parseInt(idTypeSize.getLast());
      commits.add(
          Commit.parse(new Id(idTypeSize.getFirst()), Arrays.copyOfRange(objects, start, end)));
      at = end + 1;
    }
    return commits;
  }

  @Override
  public List<Id> bases(Id one, Id other) throws IOException {
    return git.run("merge-base --all", one, other)
        .answer()
        .orElse("")
        .lines()
        .map(Id::new)
        .toList();
  }

  @Override
  public List<Id> log(Id tip, String path) throws IOException {
    return git.require("rev-list", tip, "--", path).text().lines().map(Id::new).toList();
  }

  @Override
  public Optional<byte[]> file(Id commit, String path) throws IOException {
    String entry = git.require("ls-tree -z", commit, "--", path).text();
    return entry.matches("(?s)\\d+ blob .*")
        ? Optional.of(git.require("cat-file blob", commit + ":" + path).out().toByteArray())
        : Optional.empty();
  }

  @Override
  public List<Change> changes(Optional<Id> from, Id to) throws IOException {
    Id old = from.isPresent() ? from.get() : hash("", "-t tree");
    List<String> records =
        git.require("diff-tree -r -z --no-renames --ignore-submodules=none", old, to).records();
    var changes = new ArrayList<Change>();
    for (int i = 0; i < records.size(); i += 2) {
      String[] modes = records.get(i).substring(1).split(" ", 3);
      changes.add(new Change(records.get(i + 1), kind(modes[0]), kind(modes[1])));
    }
    return changes;
  }

  private static Kind kind(String mode) {
    return Kind.of(Integer.parseInt(mode, OCTAL));
  }

  @Override
  public List<Gitlink> gitlinks() throws IOException {
    var gitlinks = new ArrayList<Gitlink>();
    for (String entry : git.require("ls-files --stage -z").records()) {
      String[] modeIdStagePath = entry.split("[ \t]", 4);
      if (kind(modeIdStagePath[0]) == Kind.GITLINK) {
        gitlinks.add(
            new Gitlink(
                modeIdStagePath[3], new Id(modeIdStagePath[1]), !modeIdStagePath[2].equals("0")));
      }
    }
    return gitlinks;
  }

  @Override
  public Status status() throws IOException {
    var status = new Status(new TreeSet<>(), new TreeSet<>());
    String scope = "--untracked-files=all --ignored=matching --ignore-submodules=all";
    for (String entry : git.require("status --porcelain=v1 -z --no-renames " + scope).records()) {
      boolean other = entry.startsWith("??") || entry.startsWith("!!");
      (other ? status.others() : status.edits()).add(entry.substring(3).replaceFirst("/$", ""));
    }
    return status;
  }

  @Override
  public Optional<String> damage() throws IOException {
    Program.Result walk = git.run("rev-list --quiet --all");
    if (walk.exit().succeeded()) {
      walk = git.run("rev-list --quiet --objects --no-walk --missing=allow-promisor HEAD");
    }
    return walk.exit().succeeded() ? Optional.empty() : Optional.of(walk.complaint());
  }

  @Override
  public Merged merge(Id ours, Id theirs) throws IOException {
    Program.Result merged =
        git.run("merge-tree --write-tree -z --name-only --no-messages", ours, theirs);
    List<String> treeAndConflicts = merged.records();
    if (treeAndConflicts.isEmpty()) {
      throw new IOException(
          "git merge-tree --write-tree, which needs git 2.38 or newer, failed: "
              + merged.complaint());
    }
    return merged.exit().succeeded()
        ? new Merged.Tree(new Id(treeAndConflicts.getFirst()))
        : new Merged.Conflicts(treeAndConflicts.subList(1, treeAndConflicts.size()));
  }

  @Override
  public Id insert(String commit) throws IOException {
    return hash(commit, "-t commit -w");
  }

  private Id hash(String object, String options) throws IOException {
    return new Id(
        git.feed(object, "hash-object " + options + " --stdin").required().text().strip());
  }

  @Override
  public void checkOut(Optional<Id> from, Id to) throws IOException {
    if (Files.exists(location().index())) {
      // Or read-tree would take a file that was merely touched for an edited one.
      git.patient().run("update-index -q --ignore-submodules --refresh");
    }
    git.patient().require("read-tree -m -u", Stream.concat(from.stream(), Stream.of(to)).toArray());
  }

  @Override
  public void setRefs(Map<String, Id> refs) throws IOException {
    var updates = new StringBuilder();
    refs.forEach((name, id) -> updates.append("update " + name + " " + id + "\n"));
    if (!refs.isEmpty()) {
      git.feed(updates.toString(), "update-ref --no-deref --stdin -m", REASON).required();
    }
  }

  @Override
  public void attach(String branch) throws IOException {
    git.require("symbolic-ref -m", REASON, "HEAD", branch);
  }

  @Override
  public Repo view(Path workTree, Path index) {
    return new ProgramRepo(git.at(location().with(workTree, index)), config);
  }

  @Override
  public void close() {}
}
