package pack.stages.opencl.dispatch;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import pack.api.Instance;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Stage.Finished;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.stages.opencl.platform.Surveys;
import pack.stages.opencl.run.Allowance;
import pack.stages.opencl.run.Column;
import pack.support.NamePattern;

/** What the instances of one run have in common: the probes, and what the filters matched. */
public final class Shared {
  private final Surveys surveys = new Surveys();
  private final Allowance allowance = new Allowance();

  /** The {@code known} folder of each instance of the pipeline, by its label. */
  private final Map<String, Optional<Path>> instances = new HashMap<>();

  private final Set<String> audited = new HashSet<>();
  private final Map<Path, Map<String, Boolean>> entries = new HashMap<>();
  private final Set<String> tests = new LinkedHashSet<>();
  private final Set<String> labels = new LinkedHashSet<>();
  private final Set<String> columns = new LinkedHashSet<>();
  private final Set<Filter> matched = new HashSet<>();
  private boolean ranBefore;
  private boolean failedBefore;

  private record Filter(String flag, String pattern) {}

  public Surveys surveys() {
    return surveys;
  }

  Allowance allowance() {
    return allowance;
  }

  synchronized void planned(Instance instance, Optional<Path> known) {
    instances.put(instance.label(), known);
  }

  synchronized boolean hasSeveralInstances() {
    return instances.size() > 1;
  }

  /**
   * Takes an instance's word on which entries of a folder it has a use for.
   *
   * @return those that none has a use for, once every instance with that folder has spoken
   */
  synchronized List<String> unusedByAll(Instance instance, Path folder, Map<String, Boolean> used) {
    Map<String, Boolean> all = entries.computeIfAbsent(folder, _ -> new LinkedHashMap<>());
    used.forEach((entry, use) -> all.merge(entry, use, Boolean::logicalOr));
    audited.add(instance.label());
    boolean last =
        instances.entrySet().stream()
            .filter(other -> other.getValue().equals(Optional.of(folder)))
            .allMatch(other -> audited.contains(other.getKey()));
    return all.entrySet().stream()
        .filter(entry -> last && !entry.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Notes what an instance had to choose from. */
  synchronized void offered(
      TestSettings settings, Selection selection, List<Column> found, Failures failures) {
    if (settings.filtersByName()) {
      tests.addAll(selection.names());
    }
    labels.addAll(selection.labels());
    found.forEach(column -> columns.add(column.name()));
    match("--tests", settings.tests(), pattern -> selection.vouchesFor(pattern, false));
    match("--skip-tests", settings.skipTests(), pattern -> selection.vouchesFor(pattern, true));
    match(
        "--label", settings.label(), pattern -> labels.stream().anyMatch(NamePattern.of(pattern)));
    match(
        "--platform",
        settings.platform(),
        pattern -> found.stream().anyMatch(column -> column.matches(pattern)));
    ranBefore |= failures.isKnown();
    failedBefore |= !failures.isEmpty();
  }

  private void match(String flag, List<String> patterns, Predicate<String> matches) {
    patterns.stream().filter(matches).forEach(pattern -> matched.add(new Filter(flag, pattern)));
  }

  /** Fails a run that succeeded only because it tested nothing. */
  public synchronized void review(List<Finished<TestSettings>> finished) {
    List<TestResult> results = finished.stream().flatMap(one -> one.tests().stream()).toList();
    boolean sharded = false;
    boolean rerun = false;
    for (Finished<TestSettings> instance : finished) {
      TestSettings settings = instance.settings();
      match(
          "--tests",
          settings.tests(),
          pattern -> results.stream().map(TestResult::name).anyMatch(NamePattern.of(pattern)));
      require("--platform", settings.platform(), "usable platform", columns);
      require("--tests", settings.tests(), "test", tests);
      require("--skip-tests", settings.skipTests(), "test", tests);
      require("--label", settings.label(), "label of CTest's", labels);
      sharded |= settings.shard().filter(shard -> shard.count() > 1).isPresent();
      rerun |= settings.rerunFailed();
    }
    if (finished.stream()
        .allMatch(one -> one.settings().updateKnown() && one.settings().known().isEmpty())) {
      throw new PackException(
          "--update-known has no lists to update. Give the stage a known folder.");
    }
    if (rerun && !ranBefore) {
      throw new PackException("--rerun-failed has no earlier run to go by. Run the tests first.");
    }
    if (results.isEmpty()) {
      // A share may be empty. merge-reports judges the whole.
      if (!sharded && !(rerun && !failedBefore)) {
        throw new PackException("No test ran: the filters leave none on the platforms found.");
      }
    } else if (!sharded && results.stream().allMatch(test -> test.status() == Status.SKIPPED)) {
      throw new PackException("Every test was skipped, which is no pass.");
    }
  }

  private void require(String flag, List<String> patterns, String what, Set<String> known) {
    for (String pattern : patterns) {
      if (!matched.contains(new Filter(flag, pattern))) {
        throw new PackException(
            "%s \"%s\" matches no %s. %s"
                .formatted(flag, pattern, what, Nearest.hint(pattern, known)));
      }
    }
  }
}
