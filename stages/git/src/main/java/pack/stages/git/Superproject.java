package pack.stages.git;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Repository;
import pack.api.Folders;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.git.remote.Network;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Location;

/** The repository around the pipeline, seen through the stage's settings. */
record Superproject(PullSettings settings, Folders folders, Git git) {
  private static final Duration FETCH_TIMEOUT = Duration.ofMinutes(10);
  private static final int FETCH_RETRIES = 2;

  Superproject {
    for (Located<PullSettings.Follow> follow : settings.submodules().values()) {
      requireBranch(follow.value().branch(), follow.place());
      follow.value().merge().ifPresent(merge -> requireBranch(merge.branch(), follow.place()));
    }
  }

  /** The submodules that are not simply pinned, by their folders. */
  private Map<Path, Located<PullSettings.Follow>> follows() {
    var follows = new LinkedHashMap<Path, Located<PullSettings.Follow>>();
    settings.submodules().forEach((path, follow) -> follows.put(folders.resolve(path), follow));
    return follows;
  }

  private static void requireBranch(String name, Place place) {
    if (!Repository.isValidRefName("refs/heads/" + name)) {
      throw new PackException(place, "\"" + name + "\" cannot be the name of a git branch");
    }
  }

  /** The submodules below the pipeline's folder, and any others that the settings name. */
  Gitmodules submodules() throws IOException {
    Optional<Path> top = Location.top(folders.root());
    Gitmodules all =
        top.isEmpty()
            ? new Gitmodules(List.of(), List.of())
            : Gitmodules.read(git, top.get(), folders);
    List<Path> known = all.submodules().stream().map(Submodule::folder).toList();
    requireKnown(known, named -> known.stream().anyMatch(named::startsWith));
    return new Gitmodules(
        all.submodules().stream().filter(submodule -> concerns(submodule.folder())).toList(),
        all.warnings());
  }

  /** Those that a submodule, which must be checked out, declares in its turn. */
  Gitmodules nested(Submodule submodule) throws IOException {
    return Gitmodules.read(git, submodule.folder(), folders);
  }

  private boolean concerns(Path folder) {
    return folder.startsWith(folders.root())
        || follows().keySet().stream().anyMatch(named -> named.startsWith(folder));
  }

  /** Refuses a setting for a folder that is no submodule. */
  void requireKnown(Collection<Path> known, Predicate<Path> acceptable) {
    follows()
        .forEach((named, follow) -> {
          if (!acceptable.test(named)) {
            throw new PackException(follow.place(), unknown(named, known));
          }
        });
  }

  String unknown(Path named, Collection<Path> known) {
    String shown = folders.show(named);
    List<String> names = known.stream().map(folders::show).sorted().toList();
    return "\"" + shown + "\" is not a submodule. " + Nearest.hint(shown, names);
  }

  Mode mode(Submodule submodule) throws IOException {
    Located<PullSettings.Follow> located = follows().get(submodule.folder());
    if (located == null) {
      return settings.latest() ? new Mode.Track(submodule.branch()) : new Mode.Pinned();
    }
    PullSettings.Follow follow = located.value();
    if (follow.merge().isEmpty()) {
      return new Mode.Track(Optional.of(follow.branch()));
    }
    PullSettings.Upstream upstream = follow.merge().orElseThrow();
    return new Mode.Fork(
        follow.branch(),
        Origin.absolute(git, submodule.parent(), upstream.url()),
        upstream.branch());
  }

  Network network(Consumer<String> progress) {
    return new Network(
        git,
        settings.tokens(),
        settings.fetchTimeout().orElse(FETCH_TIMEOUT),
        settings.fetchRetries().orElse(FETCH_RETRIES),
        progress);
  }
}
