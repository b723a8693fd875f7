package pack.stages.git.repo;

import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;
import org.eclipse.jgit.errors.LockFailedException;
import pack.api.PackException;

/** The wording of failures that several places share. */
public final class Failures {
  private static final int MOST_NAMED = 30;

  private Failures() {}

  public static String explain(Exception failure) {
    return switch (failure) {
      case LockFailedException locked -> locked(Path.of(locked.getFile() + ".lock"));
      case FileSystemException _ -> failure.toString();
      default -> String.valueOf(failure.getMessage());
    };
  }

  public static String locked(Path lock) {
    return "the lock file "
        + lock.normalize()
        + " exists. If no other git is running there, one was killed: delete the file.";
  }

  public static PackException inTheWay(Collection<String> files) {
    return new PackException(
        "the update would overwrite local changes to:"
            + files(files)
            + "The submodule is as it was. Commit, stash or move them.");
  }

  /** Takes logins out of the URLs in a text from elsewhere, such as the target of a redirect. */
  public static String scrub(String text) {
    return text.replaceAll("(?i)(https?://)[^/\\s]*@", "$1");
  }

  /** File names, one to a line. */
  public static String files(Collection<String> paths) {
    String named =
        paths.stream()
            .sorted()
            .limit(MOST_NAMED)
            .map(p -> "\n  " + p)
            .collect(Collectors.joining());
    int more = paths.size() - MOST_NAMED;
    return named + (more > 0 ? "\n  and " + more + " more\n" : "\n");
  }
}
