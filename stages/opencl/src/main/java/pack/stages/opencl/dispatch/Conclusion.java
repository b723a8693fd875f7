package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.run.Allowance;
import pack.stages.opencl.run.Updates;
import pack.support.Plural;

/**
 * Ends an instance once its tests have: counts them, and keeps what later runs need.
 *
 * @param stranded the tests that found no platform to run on
 */
record Conclusion(
    TestSettings settings,
    Survey survey,
    Matrix matrix,
    List<String> stranded,
    Failures failures,
    Optional<Updates> updates,
    Lists lists,
    VerdictFile verdict) {
  static final String NO_PLATFORM = "no platform";

  Outcome run(Work work, Outcome tasks) throws IOException {
    var problems = new ArrayList<String>();
    settings.require().ifPresent(required -> problems.addAll(required.unmetBy(survey)));
    var incomplete = new ArrayList<>(problems);
    settings.narrowings().forEach(flag -> incomplete.add("its tests ran with " + flag));
    var own = new ArrayList<TestResult>();
    for (String name : stranded) {
      own.add(TestResult.of(name, NO_PLATFORM, Status.SKIPPED).withReason("no usable platform"));
      work.log().line("Executing \"" + name + "\": Skipped: no usable platform");
    }
    if (settings.allowNoPlatform()) {
      incomplete.add("its tests ran with --allow-no-platform");
    } else if (!stranded.isEmpty()) {
      problems.add(
          Survey.NO_PLATFORM + " --allow-no-platform runs only the tests that need no device.");
    }
    if (updates.isPresent()) {
      incomplete.add("its tests ran with --update-expected");
      problems.addAll(updates.get().apply(work.log()));
    }
    if (settings.updateKnown()) {
      incomplete.add("its tests ran with --update-known");
      lists.update(tasks.tests(), work.log());
    }
    long cut = tasks.tests().stream().filter(Allowance::wasCut).count();
    if (cut > 0) {
      problems.add("--max-failures was reached, so " + Plural.count(cut, "test") + " did not run");
    }
    if (!tasks.succeeded()) {
      own.addAll(matrix.unreported(tasks.tests()));
    }
    List<TestResult> results = Stream.concat(tasks.tests().stream(), own.stream()).toList();
    List<TestResult> failed = results.stream().filter(test -> fails(test, tasks)).toList();
    failures.save(
        results.stream().filter(test -> !Allowance.wasCut(test)).toList(),
        failed,
        incomplete.isEmpty() && problems.isEmpty() && tasks.succeeded(),
        settings.choosesTests());
    work.log().line(counts(results));
    verdict.write(
        tasks.succeeded() && problems.isEmpty(), incomplete, survey.usable(), results, work);
    Outcome outcome =
        problems.isEmpty() ? Outcome.success() : Outcome.failure(String.join("\n", problems));
    outcome = outcome.withTests(own).withPlatforms(survey.described());
    return settings.shard().isPresent() ? outcome.withShard(settings.shard().get()) : outcome;
  }

  private static boolean fails(TestResult test, Outcome tasks) {
    return test.standing() == Standing.FIXED
        || (test.standing() == Standing.PLAIN
            && (test.status().isFailure()
                || (test.status() == Status.FLAKY && !tasks.succeeded())));
  }

  private static String counts(List<TestResult> results) {
    long known = results.stream().filter(test -> test.standing() == Standing.KNOWN).count();
    long failed =
        results.stream()
            .filter(test -> test.standing() != Standing.KNOWN && test.status().isFailure())
            .count();
    long skipped = results.stream().filter(test -> test.status() == Status.SKIPPED).count();
    return (results.size() - known - failed - skipped)
        + " passed"
        + (failed > 0 ? ", " + failed + " failed" : "")
        + (known > 0 ? ", " + Plural.count(known, "known failure") : "")
        + (skipped > 0 ? ", " + skipped + " skipped" : "");
  }
}
