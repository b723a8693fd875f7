package pack.stages.opencl.known;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.TestResult.Status;

/** What the lists say of the tests on one platform. */
public final class Known {
  public static final Known NOTHING = new Known();

  private final Map<String, List<Entry.Failure>> failures = new HashMap<>();
  private final List<Entry.Rule> flakes = new ArrayList<>();
  private final List<Entry.Rule> skips = new ArrayList<>();

  /** All that the lists say of one test, less the places of their lines. */
  public record Said(List<Kind> kinds, boolean flaky, Optional<String> skipped) {}

  private Known() {}

  public static Known of(List<ListFile> lists, Subject platform) {
    var known = new Known();
    for (ListFile list : lists) {
      if (list.isFor(platform)) {
        list.entries().forEach(entry -> known.add(entry, list.topic()));
      }
    }
    return known;
  }

  private void add(Entry entry, ListFile.Topic topic) {
    switch (entry) {
      case Entry.Failure failure ->
          failures.computeIfAbsent(failure.test(), _ -> new ArrayList<>()).add(failure);
      case Entry.Rule rule -> (topic == ListFile.Topic.FLAKES ? flakes : skips).add(rule);
    }
  }

  public List<Entry.Failure> failures(String test) {
    return failures.getOrDefault(test, List.of());
  }

  /** Whether the test is listed as failing in this very way. */
  public boolean lists(String test, Status status) {
    return failures(test).stream().anyMatch(one -> Kind.of(status).equals(Optional.of(one.kind())));
  }

  public boolean isFlaky(String test) {
    return first(flakes, test).isPresent();
  }

  /** Why the test does not run, if it does not. */
  public Optional<String> skipped(String test) {
    return first(skips, test).map(rule -> rule.file() + " has \"" + rule.text() + "\"");
  }

  private static Optional<Entry.Rule> first(List<Entry.Rule> rules, String test) {
    for (Entry.Rule rule : rules) {
      if (rule.covers(test)) {
        return Optional.of(rule);
      }
    }
    return Optional.empty();
  }

  public Said about(String test) {
    return new Said(
        failures(test).stream().map(Entry.Failure::kind).toList(), isFlaky(test), skipped(test));
  }

  /** Every entry, for the key of a task whose rows have no names until it has run. */
  public Set<List<String>> entries() {
    return Stream.<Entry>concat(
            failures.values().stream().flatMap(List::stream),
            Stream.concat(flakes.stream(), skips.stream()))
        .map(entry -> List.of(entry.file(), entry.text()))
        .collect(Collectors.toSet());
  }
}
