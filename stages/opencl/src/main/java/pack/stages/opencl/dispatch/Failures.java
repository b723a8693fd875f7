package pack.stages.opencl.dispatch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.api.Instance;
import pack.api.TestResult;

/** The tests of an instance that failed when they last ran, kept by name for the next run. */
final class Failures {
  /** A test in a column. */
  record Cell(String name, String platform) {
    /** A JUnit invocation stands for its method, and a class that failed as a whole for all its. */
    boolean standsFor(String test, String column) {
      return platform.equals(column)
          && (name.equals(test)
              || name.startsWith(test + "[")
              || (name.endsWith("*") && test.startsWith(name.substring(0, name.length() - 1))));
    }
  }

  private final Path file;
  private final List<Cell> cells = new ArrayList<>();
  private boolean known;

  Failures(Instance instance) throws IOException {
    file = instance.folders().resolve("logs/failed/" + instance.label() + ".json");
    known = Files.exists(file);
    if (known && Files.size(file) > "[]".length()) {
      try {
        for (var cell : new ObjectMapper().readTree(file.toFile())) {
          cells.add(new Cell(cell.path("name").asText(), cell.path("platform").asText()));
        }
      } catch (JacksonException _) {
        known = false;
      }
    }
  }

  /** Whether the instance has run before. */
  boolean isKnown() {
    return known;
  }

  boolean isEmpty() {
    return cells.isEmpty();
  }

  boolean has(String test, String column) {
    return cells.stream().anyMatch(cell -> cell.standsFor(test, column));
  }

  /** Enters a run's results. A partial run leaves standing what it did not try. */
  void save(List<TestResult> results, boolean whole) throws IOException {
    cells.removeIf(cell ->
        whole || results.stream().anyMatch(test -> cell.standsFor(test.name(), test.platform())));
    for (TestResult test : results) {
      if (test.status().isFailure()) {
        cells.add(new Cell(test.name(), test.platform()));
      }
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, cells.isEmpty() ? "[]" : new ObjectMapper().writeValueAsString(cells));
  }
}
