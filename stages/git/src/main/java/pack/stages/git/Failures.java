package pack.stages.git;

import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;
import org.eclipse.jgit.errors.LockFailedException;

/** The wording of failures that several places share. */
final class Failures {
  private static final int MOST_NAMED = 30;

  private Failures() {}

  static String explain(Exception failure) {
    return switch (failure) {
      case LockFailedException locked -> locked(Path.of(locked.getFile() + ".lock"));
      case FileSystemException _ -> failure.toString();
      default -> String.valueOf(failure.getMessage());
    };
  }

  static String locked(Path lock) {
    return "the lock file "
        + lock.normalize()
        + " exists. If no other git is running there, one was killed: delete the file.";
  }

  /** File names, one to a line. */
  static String files(Collection<String> paths) {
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
