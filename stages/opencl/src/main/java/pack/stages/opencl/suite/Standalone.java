package pack.stages.opencl.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.api.Command;
import pack.api.Input;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.ExpectationFile;

/**
 * A test that is a process of its own.
 *
 * @param file where the expectation came from, if it has a file to itself
 * @param inputs what it declares that it reads; with none, its result is never reused
 */
public record Standalone(
    String name,
    Subject subject,
    Expectation expectation,
    Optional<ExpectationFile> file,
    List<Input> inputs) {
  /** What to run. */
  public sealed interface Subject {}

  /**
   * A Java program.
   *
   * @param root the entry of {@code programs} that it was found under
   * @param built the folder that {@link ProgramBuild} writes for it
   */
  public record Program(Path source, Path root, Path built) implements Subject {}

  /** Any other executable. */
  public record Executable(Command command) implements Subject {}
}
