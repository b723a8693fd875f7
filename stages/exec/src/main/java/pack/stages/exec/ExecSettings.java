package pack.stages.exec;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Doc;
import pack.api.Shorthand;
import pack.api.Verbatim;

/** The settings of an {@code exec} stage. */
public record ExecSettings(
    @Doc("A line for sh -c, which gets vars as environment variables; or a list of arguments.")
        Run run,
    @Doc("Files, folders and globs that the command reads. With none, it always runs.")
        List<String> inputs,
    @Doc("Files that it writes, and folders, which end in a slash.") List<String> outputs,
    @Doc("Environment variables to set.") Map<String, String> env,
    @Doc("Inherited environment variables whose change makes the command stale.")
        List<String> watchEnv,
    @Doc("The working folder; by default that of the pipeline file.") Optional<String> dir) {
  /** What to run. */
  public sealed interface Run {
    /** A line for the shell. */
    record Shell(String line) implements Run {}

    /** A program and its arguments. */
    record Arguments(List<String> words) implements Run {}

    @Shorthand
    static Run of(Verbatim line) {
      if (line.text().isBlank()) {
        throw new IllegalArgumentException("the command is empty");
      }
      return new Shell(line.text());
    }

    @Shorthand
    static Run of(List<String> words) {
      if (words.isEmpty() || words.getFirst().isEmpty()) {
        throw new IllegalArgumentException("the command is empty");
      }
      return new Arguments(words);
    }
  }
}
