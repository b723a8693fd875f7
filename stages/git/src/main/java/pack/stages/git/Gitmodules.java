package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BlobBasedConfig;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.Repository;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Place;

/** The submodules that one repository declares, in order of path. Its .gitmodules is untrusted. */
record Gitmodules(List<Submodule> submodules, List<String> warnings) {
  static final String FILE = ".gitmodules";
  static final String SECTION = "submodule";
  private static final int MOST_BYTES = 1 << 20;

  static Gitmodules read(Path workTree, Folders folders) throws IOException {
    Place place = new Place(folders.show(workTree.resolve(FILE)), 0, 0);
    Config declared = parse(workTree.resolve(FILE), place);
    var submodules = new ArrayList<Submodule>();
    var warnings = new ArrayList<String>();
    try (Repository repository = Repositories.open(workTree)) {
      Map<Path, DirCacheEntry> gitlinks = gitlinks(repository, workTree);
      for (String name : declared.getSubsections(SECTION)) {
        var entry = new Entry(name, declared, place);
        Path folder = entry.folder(workTree);
        Path gitDir = entry.gitDir(repository);
        DirCacheEntry gitlink = gitlinks.remove(folder);
        if (gitlink == null) {
          warnings.add(
              place
                  + ": git records no commit for \""
                  + name
                  + "\". Add the submodule with git, or remove its entry.");
        } else if (gitlink.getStage() != DirCacheEntry.STAGE_0) {
          throw entry.refusal("has a merge conflict in the superproject. Resolve that first.");
        } else {
          submodules.add(
              new Submodule(
                  name,
                  workTree,
                  folder,
                  folders.show(folder),
                  gitDir,
                  gitlink.getObjectId(),
                  entry.required("url"),
                  entry.branch(repository),
                  entry.shallow(),
                  entry.inherited(repository, "update").equals(Optional.of("none"))));
        }
      }
      for (Path stray : gitlinks.keySet()) {
        warnings.add(
            place
                + ": the gitlink "
                + folders.show(stray)
                + " has no entry. Add one, or remove the gitlink.");
      }
    } catch (IllegalArgumentException e) {
      throw new PackException(place, String.valueOf(e.getMessage()));
    }
    submodules.sort(Comparator.comparing(Submodule::shown));
    return new Gitmodules(submodules, warnings);
  }

  private static Config parse(Path file, Place place) throws IOException {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return new Config();
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MOST_BYTES) {
      throw new PackException(place, "this must be a plain file of at most 1 MB");
    }
    try {
      return new BlobBasedConfig(null, Files.readAllBytes(file));
    } catch (ConfigInvalidException e) {
      throw new PackException(place, "not a git configuration file in UTF-8: " + e.getMessage());
    }
  }

  private static Map<Path, DirCacheEntry> gitlinks(Repository repository, Path workTree)
      throws IOException {
    var gitlinks = new TreeMap<Path, DirCacheEntry>();
    DirCache index = repository.readDirCache();
    for (int i = 0; i < index.getEntryCount(); i++) {
      DirCacheEntry entry = index.getEntry(i);
      if (FileMode.GITLINK.equals(entry.getRawMode())) {
        gitlinks.put(workTree.resolve(entry.getPathString()), entry);
      }
    }
    return gitlinks;
  }

  private record Entry(String name, Config declared, Place place) {
    Path folder(Path workTree) {
      String path = required("path");
      Path folder = workTree.resolve(path).normalize();
      if (!folder.startsWith(workTree) || folder.equals(workTree)) {
        throw refusal("has the path \"" + path + "\", which leaves the work tree");
      }
      for (Path at = folder; at != null && !at.equals(workTree); at = at.getParent()) {
        if (Files.isSymbolicLink(at) || at.getFileName().toString().equalsIgnoreCase(".git")) {
          throw refusal(
              "has the path \""
                  + path
                  + "\", which leaves the work tree through "
                  + at.getFileName());
        }
      }
      return folder;
    }

    /** Under the parent's own git directory, which in a linked worktree is not the common one. */
    Path gitDir(Repository parent) {
      Path modules = parent.getDirectory().toPath().resolve("modules");
      if (Stream.of(name.split("/", -1)).anyMatch(Set.of("", ".", "..")::contains)) {
        throw refusal("has a name that leaves the folder .git/modules");
      }
      for (String other : declared.getSubsections(SECTION)) {
        if (name.startsWith(other + "/")) {
          throw refusal("would keep its repository inside that of \"" + other + "\". Rename it.");
        }
      }
      return modules.resolve(name);
    }

    Optional<String> branch(Repository parent) throws IOException {
      Optional<String> branch = inherited(parent, "branch");
      return branch.equals(Optional.of(".")) ? Optional.ofNullable(parent.getBranch()) : branch;
    }

    boolean shallow() {
      return declared.getBoolean(SECTION, name, "shallow", false);
    }

    /** A key that the parent's own configuration may override. */
    Optional<String> inherited(Repository parent, String key) {
      return Optional.ofNullable(parent.getConfig().getString(SECTION, name, key))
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
