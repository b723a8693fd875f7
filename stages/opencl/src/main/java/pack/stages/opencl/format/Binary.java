package pack.stages.opencl.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.api.Command;
import pack.api.TestResult.Status;

/** A program that runs any number of its tests, by name, in one process. */
public interface Binary {
  /** Runs a program that prints a list. */
  @FunctionalInterface
  interface Lister {
    /**
     * Its standard output.
     *
     * @throws PackException if it does not succeed
     */
    String output(Command command) throws IOException, InterruptedException;
  }

  /** A line of output that says how far the process has got. */
  sealed interface Mark {
    /** A test begins. */
    record Start(String test) implements Mark {}

    /**
     * The test that began last has ended.
     *
     * @param kept what of the line counts as its output, which leaves out any time
     */
    record End(Status status, String kept) implements Mark {}

    /** A check has failed, which may be in the set-up or tear-down that several tests share. */
    record Complaint() implements Mark {}
  }

  /** The names of its tests. */
  List<String> tests();

  /** Runs these tests, and has the results written to a file at the very end. */
  Command running(List<String> tests, Path results);

  /**
   * Reads a line of output.
   *
   * @param current the test that began last, or empty
   */
  Optional<Mark> mark(String line, String current);

  /** Reads the results file. */
  List<Reported> results(Path file) throws IOException;

  /** Finds in a test's output why it failed or was skipped. */
  String reason(Status status, List<String> lines);
}
