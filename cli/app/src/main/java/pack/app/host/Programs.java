package pack.app.host;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.PackException;

/** Finds the program of a command. The system's own search would use pack's PATH, not its. */
public final class Programs {
  /** Why a file that is there and executable does not start. */
  public static final String BAD_SCRIPT =
      "its first line must be #! and an interpreter that exists, with no CRLF ending";

  private Programs() {}

  /** Searches as a POSIX shell does. A name with a slash need not exist. */
  public static Optional<Path> posix(String name, Path dir, Map<String, String> env) {
    if (name.contains("/")) {
      return Optional.of(dir.resolve(name));
    }
    String path = env.getOrDefault("PATH", System.getenv("PATH"));
    for (String folder : (path == null ? "/usr/bin:/bin" : path).split(":", -1)) {
      File candidate = new File(folder.startsWith("/") ? folder : dir + "/" + folder, name);
      if (candidate.isFile() && candidate.canExecute()) {
        return Optional.of(candidate.toPath());
      }
    }
    return Optional.empty();
  }

  /**
   * The file to run.
   *
   * @throws PackException if there is none, or the command is one that no system can start
   */
  public static Path require(Command command) {
    if (!Files.isDirectory(command.dir())) {
      throw new PackException("the working folder " + command.dir() + " does not exist");
    }
    command.argv().forEach(Programs::refuseNul);
    command.env().keySet().forEach(Programs::refuseNul);
    command.env().values().forEach(Programs::refuseNul);
    String name = command.argv().getFirst();
    String hint = name.contains(" ") ? ". In a list, each argument is an item of its own." : "";
    return Host.current()
        .program(name, command.dir(), command.env())
        .orElseThrow(() -> cannotRun(command, "no such program on PATH" + hint));
  }

  private static void refuseNul(String text) {
    if (text.indexOf('\0') >= 0) {
      throw new PackException("a command or a variable cannot hold a NUL character");
    }
  }

  public static PackException cannotRun(Command command, String reason) {
    return new PackException("cannot run \"" + command.argv().getFirst() + "\": " + reason);
  }
}
