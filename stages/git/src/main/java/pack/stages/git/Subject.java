package pack.stages.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.git.remote.Remote;
import pack.stages.git.remote.Shallow;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/**
 * The submodule that a command line names, which is checked out.
 *
 * @param all the submodules of its superproject
 */
record Subject(
    Workspace workspace, Superproject project, Submodule submodule, List<Submodule> all) {
  /** Takes a path, or the end of one. */
  static Subject find(Workspace workspace, Map<String, String> environment, String path)
      throws IOException {
    PullSettings settings =
        workspace.instances(PullSettings.class).stream()
            .map(Workspace.Configured::settings)
            .max(Comparator.comparing(candidate -> names(candidate, path)))
            .orElseGet(PullSettings::defaults);
    var project =
        new Superproject(
            settings, workspace.folders(), new Git(environment, workspace.processes()));
    List<Submodule> all = project.submodules().submodules();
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
    var subject = new Subject(workspace, project, found.getFirst(), all);
    if (!subject.submodule.checkedOut()) {
      throw subject.notCheckedOut();
    }
    return subject;
  }

  private static boolean names(PullSettings settings, String path) {
    return settings.submodules().keySet().stream().anyMatch(key -> Path.of(key).endsWith(path));
  }

  PackException notCheckedOut() {
    return new PackException(
        submodule.shown() + " is not checked out. Run the git-submodules stage first.");
  }

  Repo open() throws IOException {
    Location location = Location.of(submodule.folder());
    Claim.settle(location);
    Repo repo = project.git().open(location);
    Shallow.mend(repo, submodule.shallow());
    return repo;
  }

  /** A fork's upstream, if it is a fork, and last its own remote. */
  List<Remote> remotes(Repo repo) throws IOException {
    String url = Origin.of(project.git(), submodule).url();
    var origin = new Remote(repo, url, submodule.parent(), project.network(this::say));
    return project.mode(submodule) instanceof Mode.Fork fork
        ? List.of(origin.beside(fork.upstreamUrl()), origin)
        : List.of(origin);
  }

  PackException isNotIn(String revision, List<Remote> remotes) {
    return new PackException(
        "\"%s\" is not in %s, nor a branch of %s"
            .formatted(
                revision,
                remotes.stream().map(Remote::toString).collect(Collectors.joining(" or ")),
                submodule.shown()));
  }

  /** Prints a line of progress. */
  void say(String line) {
    workspace.err().println(line);
    workspace.err().flush();
  }
}
