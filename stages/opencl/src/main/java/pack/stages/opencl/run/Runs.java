package pack.stages.opencl.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pack.api.Command;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.ctest.Criteria;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.ExpectationFile.Printed;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.process.Tail;

/**
 * Runs a test that is a process of its own, once for each of its expectation's runs.
 *
 * @param recorder present if output is to be recorded instead of compared
 */
record Runs(
    Conditions conditions,
    Expectation expectation,
    Criteria criteria,
    Optional<Consumer<List<Printed>>> recorder) {
  /** The processes, which share a scratch folder. */
  List<Command> commands(Command own, Work work) throws IOException {
    Command command = conditions.prepare(own, work);
    return expectation.allRuns().stream().map(run -> command.withArguments(run.args())).toList();
  }

  Verdict judge(Command own, Work work) throws IOException, InterruptedException {
    List<Expectation.Run> runs = expectation.allRuns();
    Duration timeout =
        expectation.timeout().or(criteria::timeout).orElse(conditions.terms().timeout());
    var printed = new ArrayList<Printed>();
    Verdict verdict = Verdict.passed("");
    for (Command command : commands(own, work)) {
      Expectation.Run run = runs.get(printed.size());
      boolean apart = recorder.isPresent() || run.stdout().isPresent() || run.stderr().isPresent();
      Capture capture = apart ? Capture.apart(work.scratch()) : Capture.merged(work.scratch());
      Ended ended = conditions.run(command, capture, timeout, renewal(capture), work);
      printed.add(new Printed(ended.stdout(), ended.stderr()));
      verdict = Judge.ending(ended, run, criteria).heeding(conditions.column(), ended.output());
      if (verdict.status() == Status.PASSED && recorder.isEmpty()) {
        verdict = Judge.streams(ended, run);
      }
      if (verdict.status() != Status.PASSED) {
        return verdict.in("run", printed.size(), runs.size());
      }
    }
    recorder.ifPresent(taker -> taker.accept(printed));
    return verdict;
  }

  /** CTest's {@code TIMEOUT_AFTER_MATCH}. */
  private Launcher.Progress renewal(Capture capture) {
    if (criteria.renewal().isEmpty()) {
      return Optional::empty;
    }
    var awaited = new ArrayList<>(criteria.renewal().get().after());
    var tail = new Tail(capture.out());
    var output = new StringBuilder();
    return () -> {
      String fresh = awaited.isEmpty() ? "" : tail.lines();
      output.append(fresh);
      if (fresh.isEmpty()
          || awaited.stream().allMatch(one -> one.find(output.toString()).isEmpty())) {
        return Optional.empty();
      }
      awaited.clear();
      return criteria.renewal().map(Criteria.Renewal::timeout);
    };
  }
}
