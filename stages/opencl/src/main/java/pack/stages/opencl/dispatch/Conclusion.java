package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Fanout;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.run.Updates;

/**
 * Ends an instance once its tests have: counts them, and keeps what later runs need.
 *
 * @param stranded the tests that found no platform to run on
 */
record Conclusion(
    TestSettings settings,
    Survey survey,
    Cells cells,
    List<String> stranded,
    Failures failures,
    Optional<Updates> updates,
    VerdictFile verdict)
    implements Fanout.Join {
  static final String NO_PLATFORM = "no platform";

  @Override
  public Outcome run(Work work, Outcome steps) throws IOException {
    var problems = new ArrayList<String>();
    settings.require().ifPresent(required -> problems.addAll(required.unmetBy(survey)));
    var incomplete = new ArrayList<>(problems);
    settings.narrowings().forEach(flag -> incomplete.add("its tests ran with " + flag));
    var own = new ArrayList<TestResult>();
    for (String name : stranded) {
      own.add(new TestResult(name, NO_PLATFORM, Status.SKIPPED, 0, "no usable platform", "", ""));
      work.log().line("Executing \"" + name + "\": Skipped: no usable platform");
    }
    if (settings.allowNoPlatform()) {
      incomplete.add("its tests ran with --allow-no-platform");
    } else if (!stranded.isEmpty()) {
      problems.add(
          "There is no usable OpenCL platform. "
              + Survey.REMEDY
              + " --allow-no-platform runs only the tests that need no device.");
    }
    if (updates.isPresent()) {
      incomplete.add("its tests ran with --update-expected");
      problems.addAll(updates.get().apply(work.log()));
    }
    if (!steps.succeeded()) {
      own.addAll(cells.unreported(steps.tests()));
    }
    List<TestResult> results = Stream.concat(steps.tests().stream(), own.stream()).toList();
    failures.save(results, incomplete.isEmpty() && problems.isEmpty() && steps.succeeded());
    long failed = results.stream().filter(test -> test.status().isFailure()).count();
    List<TestResult> ran =
        results.stream().filter(test -> test.status() != Status.SKIPPED).toList();
    int left = results.size() - ran.size();
    work.log()
        .line(
            (ran.size() - failed)
                + " passed"
                + (failed > 0 ? ", " + failed + " failed" : "")
                + (left > 0 ? ", " + left + " skipped" : ""));
    verdict.write(
        steps.succeeded() && problems.isEmpty(),
        incomplete,
        survey.usable(),
        ran.stream().map(TestResult::name).distinct().count(),
        work);
    Outcome outcome =
        problems.isEmpty() ? Outcome.success() : Outcome.failure(String.join("\n", problems));
    outcome = outcome.withTests(own).withPlatforms(survey.described());
    return settings.shard().isPresent() ? outcome.withShard(settings.shard().get()) : outcome;
  }
}
