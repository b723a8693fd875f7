package pack.stages.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.git.remote.Remote;
import pack.stages.git.remote.Shallow;

/** Merges a ref into a submodule's HEAD in memory, and exports the result. */
final class Trial {
  private final Workspace workspace;
  private final Map<String, String> environment;

  Trial(Workspace workspace, Map<String, String> environment) {
    this.workspace = workspace;
    this.environment = environment;
  }

  /** The commit that a ref names, and how to get more of its history. */
  private record Change(ObjectId commit, Merges.Deepener deepener) {}

  int run(String path, String ref) throws IOException, InterruptedException {
    if (!Repository.isValidRefName("refs/heads/" + ref)) {
      throw new PackException("\"" + ref + "\" cannot be the name of a git ref");
    }
    workspace.lock();
    List<Workspace.Configured<PullSettings>> stages = workspace.instances(PullSettings.class);
    PullSettings settings =
        stages.stream()
            .map(Workspace.Configured::settings)
            .max(Comparator.comparing(candidate -> names(candidate, path)))
            .orElseGet(PullSettings::defaults);
    var project = new Superproject(settings, workspace.folders(), environment);
    List<Submodule> all = project.submodules().submodules();
    Submodule submodule = find(path, all, project);
    try (Repository repository = Repositories.open(submodule.folder())) {
      Shallow.recover(repository);
      ObjectId head = Repositories.head(repository).orElseThrow(() -> notCheckedOut(submodule));
      Change change = fetch(repository, submodule, project, ref);
      ObjectId merged =
          new Merges(repository, change.deepener()).merge(head, change.commit(), '"' + ref + '"');
      say(submodule.shown() + ": " + new History(repository).describe(Optional.of(head), merged));
      Path folder =
          new Export(workspace.folders(), mirrored(submodule, stages), submodule, repository)
              .write(
                  ref,
                  merged,
                  "commit " + head.name() + "\nmerged " + change.commit().name() + "\n",
                  all);
      workspace.out().println(folder);
      return 0;
    } catch (Merges.Conflict e) {
      say(submodule.shown() + ": " + e.getMessage());
      return 1;
    }
  }

  private void say(String line) {
    workspace.err().println(line);
    workspace.err().flush();
  }

  private static boolean names(PullSettings settings, String path) {
    return settings.submodules().keySet().stream().anyMatch(key -> Path.of(key).endsWith(path));
  }

  private Submodule find(String path, List<Submodule> all, Superproject project) {
    Path named = workspace.argument(path).normalize();
    List<Submodule> found = all.stream().filter(one -> one.folder().equals(named)).toList();
    if (found.isEmpty()) {
      found = all.stream().filter(one -> one.folder().endsWith(path)).toList();
    }
    if (found.size() != 1) {
      List<Submodule> choice = found.isEmpty() ? all : found;
      throw new PackException(
          project.unknown(named, choice.stream().map(Submodule::folder).toList()));
    }
    if (!found.getFirst().checkedOut()) {
      throw notCheckedOut(found.getFirst());
    }
    return found.getFirst();
  }

  private static PackException notCheckedOut(Submodule submodule) {
    return new PackException(
        submodule.shown() + " is not checked out. Run the git-submodules stage first.");
  }

  /** Looks in a fork's upstream, then in the submodule's remote, then among its own branches. */
  private Change fetch(Repository repository, Submodule submodule, Superproject project, String ref)
      throws IOException, InterruptedException {
    var origin =
        new Remote(
            repository, Origin.of(submodule).url(), submodule.parent(), project.network(this::say));
    List<Remote> remotes =
        project.mode(submodule) instanceof Mode.Fork fork
            ? List.of(origin.beside(fork.upstreamUrl()), origin)
            : List.of(origin);
    int depth = Shallow.is(repository) ? 1 : Remote.WHAT_IS_NEW;
    for (Remote remote : remotes) {
      Optional<ObjectId> commit = remote.fetchIfThere(ref, depth);
      if (commit.isPresent()) {
        return new Change(
            commit.orElseThrow(),
            deeper -> {
              remote.fetch(ref, deeper);
              origin.deepen(deeper);
            });
      }
    }
    Ref local = repository.exactRef("refs/heads/" + ref);
    if (local == null || local.getObjectId() == null) {
      throw new PackException(
          "\"%s\" is not in %s, nor a branch of %s"
              .formatted(
                  ref,
                  remotes.stream().map(Remote::toString).collect(Collectors.joining(" or ")),
                  submodule.shown()));
    }
    return new Change(local.getObjectId(), origin::deepen);
  }

  /** The folder that the export stands in for: the var subreps, or else the submodule's parent. */
  private Path mirrored(Submodule submodule, List<Workspace.Configured<PullSettings>> stages) {
    Path parent = Objects.requireNonNull(submodule.folder().getParent());
    return stages.stream()
        .flatMap(stage -> Stream.ofNullable(stage.instance().vars().get("subreps")))
        .map(workspace.folders()::resolve)
        .filter(parent::startsWith)
        .findFirst()
        .orElse(parent);
  }
}
