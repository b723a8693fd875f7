package pack.stages.opencl.dispatch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pack.api.Input;
import pack.api.Instance;
import pack.api.TestResult;
import pack.api.Work;
import pack.stages.opencl.run.Row;
import pack.support.Folder;

/** The tests of an instance that failed when they last ran, kept by name for the next run. */
final class Failures {
  /**
   * A row that failed in a column.
   *
   * @param filtered whether that was in a run of only some tests
   */
  record Failure(String name, String platform, boolean filtered) {}

  private final Path file;

  /** By column, then by name. */
  private final Map<String, SortedMap<String, Failure>> failures = new TreeMap<>();

  private boolean known;

  Failures(Instance instance, Work work) throws IOException {
    file = instance.folders().resolve("logs/failed/" + instance.label() + ".json");
    known = !work.files(Input.of(file).ifPresent()).isEmpty();
    if (known && Files.size(file) > "[]".length()) {
      try {
        for (JsonNode one : new ObjectMapper().readTree(file.toFile())) {
          add(
              new Failure(
                  one.path("name").asText(),
                  one.path("platform").asText(),
                  one.path("filtered").asBoolean()));
        }
      } catch (JacksonException _) {
        known = false;
      }
    }
  }

  private void add(Failure failure) {
    failures.computeIfAbsent(failure.platform, _ -> new TreeMap<>()).put(failure.name, failure);
  }

  /** Whether the instance has run before. */
  boolean isKnown() {
    return known;
  }

  boolean isEmpty() {
    return failures.isEmpty();
  }

  /** An invocation stands for its method, and a class or suite that failed whole for its tests. */
  private List<Failure> of(String test, String column) {
    SortedMap<String, Failure> own = failures.get(column);
    if (own == null) {
      return List.of();
    }
    var found = new ArrayList<>(under(test + "[", column));
    for (int end = 0; end <= test.length(); end++) {
      boolean last = end == test.length();
      if (last || test.charAt(end) == '/' || test.charAt(end) == '.') {
        Optional.ofNullable(own.get(last ? test : test.substring(0, end + 1) + Row.ALL))
            .ifPresent(found::add);
      }
    }
    return found;
  }

  private Collection<Failure> under(String prefix, String column) {
    return failures
        .getOrDefault(column, new TreeMap<>())
        .subMap(prefix, prefix + Character.MAX_VALUE)
        .values();
  }

  boolean has(String test, String column) {
    return !of(test, column).isEmpty();
  }

  boolean hasUnder(String prefix, String column) {
    return !under(prefix, column).isEmpty();
  }

  /** Whether a filtered run has seen a test fail, which the group's own record does not know. */
  boolean doubts(Group group, String column) {
    Stream<Failure> own =
        group.isSuite()
            ? under(group.prefix(), column).stream()
            : group.tests().stream().flatMap(test -> of(test, column).stream());
    return own.anyMatch(Failure::filtered);
  }

  /**
   * Enters a run's results.
   *
   * @param whole false for a run that leaves standing what it did not try
   */
  void save(List<TestResult> tried, List<TestResult> failed, boolean whole, boolean filtered)
      throws IOException {
    if (whole) {
      failures.clear();
    }
    for (TestResult test : tried) {
      for (Failure old : of(test.name(), test.platform())) {
        requireNonNull(failures.get(old.platform)).remove(old.name);
      }
    }
    failed.forEach(test -> add(new Failure(test.name(), test.platform(), filtered)));
    List<Failure> all = failures.values().stream().flatMap(own -> own.values().stream()).toList();
    String text = all.isEmpty() ? "[]" : new ObjectMapper().writeValueAsString(all);
    // Written again, it would keep the next run from seeing that nothing has changed.
    if (!known || !text.equals(Files.readString(file, ISO_8859_1))) {
      Files.writeString(Folder.makeFor(file), text);
    }
  }
}
