package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Stage.Finished;
import pack.api.TestResult;
import pack.api.Work;
import pack.stages.opencl.expect.NamePattern;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.run.Column;

/** What the instances of one run have in common: the probes, and what the filters matched. */
public final class Shared {
  private final ReentrantLock probing = new ReentrantLock();
  private final Map<Discovery, Survey> surveys = new HashMap<>();
  private final Set<String> tests = new LinkedHashSet<>();
  private final Set<String> columns = new LinkedHashSet<>();
  private final Set<String> matched = new HashSet<>();
  private boolean ranBefore;
  private boolean failedBefore;

  /** Probes once for all the instances that look for platforms in the same way. */
  Survey survey(Discovery discovery, Work work) throws IOException, InterruptedException {
    // Each launcher may wait in a queue of its own, so those do not wait for each other.
    if (!discovery.launcher().prefix().isEmpty()) {
      return discovery.survey(Discovery.ESSENTIALS, work.processes(), work.scratch());
    }
    probing.lockInterruptibly();
    try {
      Survey known = surveys.get(discovery);
      if (known == null) {
        known = discovery.survey(Discovery.ESSENTIALS, work.processes(), work.scratch());
        surveys.put(discovery, known);
      }
      return known;
    } finally {
      probing.unlock();
    }
  }

  /** Notes what an instance had to choose from. */
  synchronized void offered(
      TestSettings settings, List<String> names, List<Column> found, Failures failures) {
    tests.addAll(names);
    found.forEach(column -> columns.add(column.name()));
    for (String pattern : settings.platform()) {
      if (found.stream().anyMatch(column -> column.matches(pattern))) {
        matched.add(pattern);
      }
    }
    ranBefore |= failures.isKnown();
    failedBefore |= !failures.isEmpty();
  }

  /** Fails a run that succeeded only because it tested nothing. */
  public synchronized void review(List<Finished<TestSettings>> instances) {
    boolean sharded = false;
    boolean rerun = false;
    var results = new ArrayList<TestResult>();
    for (Finished<TestSettings> instance : instances) {
      TestSettings settings = instance.settings();
      for (String pattern : settings.tests()) {
        if (tests.stream().noneMatch(name -> NamePattern.matches(pattern, name))) {
          throw unmatched("--tests", pattern, "test", tests);
        }
      }
      for (String pattern : settings.platform()) {
        if (!matched.contains(pattern)) {
          throw unmatched("--platform", pattern, "usable platform", columns);
        }
      }
      sharded |= settings.shard().filter(shard -> shard.count() > 1).isPresent();
      rerun |= settings.rerunFailed();
      results.addAll(instance.tests());
    }
    if (rerun && !ranBefore) {
      throw new PackException("--rerun-failed has no earlier run to go by. Run the tests first.");
    }
    if (results.isEmpty()) {
      // A share may be empty. merge-reports judges the whole.
      if (!sharded && !(rerun && !failedBefore)) {
        throw new PackException("No test ran: the filters leave none on the platforms found.");
      }
    } else if (!sharded
        && results.stream().allMatch(test -> test.status() == TestResult.Status.SKIPPED)) {
      throw new PackException("Every test was skipped, which is no pass.");
    }
  }

  private static PackException unmatched(
      String flag, String pattern, String what, Set<String> known) {
    return new PackException(
        "%s \"%s\" matches no %s. %s".formatted(flag, pattern, what, Nearest.hint(pattern, known)));
  }
}
