package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BlobBasedConfig;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;

/** The submodules that one repository declares, in order of path. Its .gitmodules is untrusted. */
record Gitmodules(List<Submodule> submodules, List<String> warnings) {
  static final String FILE = ".gitmodules";
  static final String SECTION = "submodule";
  private static final int MOST_BYTES = 1 << 20;

  static Gitmodules read(Git git, Path workTree, Folders folders) throws IOException {
    Place place = new Place(folders.show(workTree.resolve(FILE)), 0, 0);
    var submodules = new ArrayList<Submodule>();
    var warnings = new ArrayList<String>();
    try (Repo repository = git.read(workTree)) {
      var gitlinks = new TreeMap<Path, Repo.Gitlink>();
      repository.gitlinks().forEach(link -> gitlinks.put(workTree.resolve(link.path()), link));
      Config declared = parse(text(repository, !gitlinks.isEmpty(), place), place);
      for (String name : declared.getSubsections(SECTION)) {
        if (declared.getString(SECTION, name, "path") == null) {
          continue;
        }
        var entry = new Entry(repository, name, declared, place);
        Path folder = entry.folder(workTree);
        Path gitDir = entry.gitDir();
        Repo.Gitlink gitlink = gitlinks.remove(folder);
        if (gitlink == null) {
          warnings.add(
              "%s: git records no commit for \"%s\". Add the submodule with git, or remove its entry."
                  .formatted(place, name));
        } else if (gitlink.conflicted()) {
          throw entry.refusal("has a merge conflict in the superproject. Resolve that first.");
        } else {
          submodules.add(
              new Submodule(
                  name,
                  workTree,
                  folder,
                  folders.show(folder),
                  gitDir,
                  gitlink.commit(),
                  entry.required("url"),
                  entry.branch(),
                  entry.shallow(),
                  entry.inherited("update").equals(Optional.of("none"))));
        }
      }
      for (Path stray : gitlinks.keySet()) {
        warnings.add(
            "%s: the gitlink %s has no entry. Add one, or remove the gitlink."
                .formatted(place, folders.show(stray)));
      }
    } catch (IllegalArgumentException e) {
      throw new PackException(place, String.valueOf(e.getMessage()));
    }
    submodules.sort(Comparator.comparing(Submodule::shown));
    return new Gitmodules(submodules, warnings);
  }

  /** As in git, HEAD has the file if the work tree does not, as after a sparse checkout. */
  private static byte[] text(Repo repo, boolean needed, Place place) throws IOException {
    Path file = repo.location().workTree().resolve(FILE);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      Optional<Id> head = needed ? repo.head() : Optional.empty();
      return head.isEmpty() ? new byte[0] : repo.file(head.get(), FILE).orElse(new byte[0]);
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MOST_BYTES) {
      throw new PackException(place, "this must be a plain file of at most 1 MB");
    }
    return Files.readAllBytes(file);
  }

  private static Config parse(byte[] text, Place place) {
    try {
      return new BlobBasedConfig(null, text);
    } catch (ConfigInvalidException e) {
      throw new PackException(place, "not a git configuration file in UTF-8: " + e.getMessage());
    }
  }

  private record Entry(Repo parent, String name, Config declared, Place place) {
    Path folder(Path workTree) {
      String path = required("path");
      Path folder = workTree.resolve(path).normalize();
      String leaves = "has the path \"" + path + "\", which leaves the work tree";
      if (!folder.startsWith(workTree) || folder.equals(workTree)) {
        throw refusal(leaves);
      }
      for (Path at = folder; at != null && !at.equals(workTree); at = at.getParent()) {
        if (Files.isSymbolicLink(at) || at.getFileName().toString().equalsIgnoreCase(".git")) {
          throw refusal(leaves + " through " + at.getFileName());
        }
      }
      return folder;
    }

    /** Under the parent's own git directory, which in a linked worktree is not the common one. */
    Path gitDir() {
      Path modules = parent.location().gitDir().resolve("modules");
      if (Stream.of(name.split("[/\\\\]", -1)).anyMatch(Set.of("", ".", "..")::contains)
          || !modules.resolve(name).startsWith(modules)) {
        throw refusal("has a name that leaves the folder .git/modules");
      }
      for (String other : declared.getSubsections(SECTION)) {
        if (name.startsWith(other + "/") && declared.getString(SECTION, other, "path") != null) {
          throw refusal("would keep its repository inside that of \"" + other + "\". Rename it.");
        }
      }
      return modules.resolve(name);
    }

    Optional<String> branch() throws IOException {
      Optional<String> branch = inherited("branch");
      return branch.equals(Optional.of("."))
          ? parent.branch().map(Repository::shortenRefName)
          : branch;
    }

    boolean shallow() {
      return declared.getBoolean(SECTION, name, "shallow", false);
    }

    /** A key that the parent's own configuration may override. */
    Optional<String> inherited(String key) {
      return Optional.ofNullable(parent.config().getString(SECTION, name, key))
          .or(() -> Optional.ofNullable(declared.getString(SECTION, name, key)));
    }

    String required(String key) {
      String value = declared.getString(SECTION, name, key);
      if (value == null || value.isEmpty()) {
        throw refusal("has no " + key);
      }
      return value;
    }

    PackException refusal(String why) {
      return new PackException(place, "the submodule \"" + name + "\" " + why);
    }
  }
}
