package pack.stages.git.repo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import pack.api.PackException;

/**
 * The folders of a repository.
 *
 * @param gitDir what belongs to this work tree alone, such as HEAD
 * @param commonDir what linked work trees share: objects, branches and the configuration
 */
public record Location(Path gitDir, Path commonDir, Path workTree, Path index) {
  private static final String LINK = "gitdir:";

  /** The innermost work tree that holds a path. */
  public static Optional<Path> top(Path path) {
    Path top = path;
    while (top != null && !Files.exists(top.resolve(".git"))) {
      top = top.getParent();
    }
    return Optional.ofNullable(top);
  }

  /** The repository that a folder's .git is, or points to. */
  public static Location of(Path workTree) throws IOException {
    Path gitDir = gitDirOf(workTree);
    if (!Files.exists(gitDir.resolve("HEAD"))) {
      throw new PackException(
          workTree.resolve(".git")
              + " leads to no repository. Save what you need from that folder, and empty it.");
    }
    return of(gitDir, workTree);
  }

  /** A repository with any folder as its work tree, whatever its configuration says. */
  public static Location of(Path gitDir, Path workTree) throws IOException {
    Path pointer = gitDir.resolve("commondir");
    Path common =
        Files.exists(pointer) ? gitDir.resolve(Files.readString(pointer).strip()) : gitDir;
    return new Location(gitDir, common.normalize(), workTree, gitDir.resolve("index"));
  }

  /** Where a folder's .git leads, whether or not there is anything. */
  public static Path gitDirOf(Path workTree) throws IOException {
    Path dotGit = workTree.resolve(".git");
    String text = Files.isRegularFile(dotGit) ? Files.readString(dotGit) : "";
    return text.startsWith(LINK)
        ? workTree.toRealPath().resolve(text.substring(LINK.length()).strip()).normalize()
        : dotGit;
  }

  public Location with(Path otherWorkTree, Path otherIndex) {
    return new Location(gitDir, commonDir, otherWorkTree, otherIndex);
  }

  public Path config() {
    return commonDir.resolve("config");
  }

  /** The file that lists the {@link #boundary}. */
  public Path shallow() {
    return commonDir.resolve("shallow");
  }

  /** The commits at which a shallow clone's history is cut off. */
  public Set<Id> boundary() throws IOException {
    var commits = new LinkedHashSet<Id>();
    if (Files.exists(shallow())) {
      Files.readAllLines(shallow()).stream().filter(Id::isFull).map(Id::new).forEach(commits::add);
    }
    return commits;
  }

  public boolean isShallow() throws IOException {
    return !boundary().isEmpty();
  }
}
