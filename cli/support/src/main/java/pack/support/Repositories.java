package pack.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import pack.api.PackException;
import pack.api.Processes;

/** Reads git repositories of every format. The git stage provides it, for the other stages. */
public interface Repositories {
  static Repositories load() {
    return ServiceLoader.load(Repositories.class, Repositories.class.getClassLoader())
        .findFirst()
        .orElseThrow(() -> new PackException("this installation of pack lacks its git stage"));
  }

  /**
   * The commit that is checked out.
   *
   * @param parents those that it names, even if a shallow clone lacks them
   * @param tags the names of its tags, without {@code refs/tags/}
   */
  record Head(String commit, List<String> parents, List<String> tags) {}

  /** That of the innermost repository around a folder, if there is one and it has a commit. */
  Optional<Head> head(Path folder) throws IOException;

  /** Whether a file that git tracks there has a change that is not committed. */
  boolean modified(Path workTree) throws IOException;

  /**
   * A file at a revision of the innermost repository around it. The file need not exist now.
   *
   * @param processes for git and its ssh, since a partial clone fetches the file
   * @return nothing if that commit has no such file
   * @throws PackException if there is no repository, or it has no such revision
   */
  Optional<byte[]> read(Path file, String revision, Processes processes) throws IOException;
}
