package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Task;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.format.Binary;
import pack.stages.opencl.format.Reported;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;

/**
 * Runs several tests of a googletest or conformance program in one process, and the rest in a fresh
 * one after each crash or timeout.
 *
 * @param prefix what a row's name has before the name that the program knows
 */
public record BatchRun(Conditions conditions, String prefix, Binary binary, List<Input> inputs)
    implements Harness {
  /** Few processes find one culprit, and few are wasted if every test is one. */
  private static final int PARTS = 8;

  @Override
  public List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException {
    return all(own(tests), work);
  }

  private List<Row> all(List<String> tests, Work work) throws IOException, InterruptedException {
    var remaining = new LinkedHashSet<>(tests);
    var rows = new ArrayList<Row>();
    while (!remaining.isEmpty()) {
      for (Row row : once(List.copyOf(remaining), work)) {
        remaining.remove(row.name().substring(prefix.length()));
        rows.add(row);
      }
    }
    return rows;
  }

  private List<String> own(List<String> tests) {
    return tests.stream().map(test -> test.substring(prefix.length())).toList();
  }

  /** Starts one process, and gives a row to at least one of its tests. */
  private List<Row> once(List<String> tests, Work work) throws IOException, InterruptedException {
    Path file = work.scratch().resolve("results");
    Files.deleteIfExists(file);
    long start = System.nanoTime();
    var transcript =
        new Transcript(
            binary,
            tests,
            Capture.merged(work.scratch()).out(),
            test -> conditions.timeout(prefix + test));
    Command command = conditions.prepare(binary.running(tests, file), work);
    Ended ended = conditions.runMarked(command, transcript.firstTimeout(), transcript, work);
    if (!ended.started()) {
      return tests.stream()
          .map(test -> new Row(prefix + test, Verdict.died(ended, ""), 0))
          .toList();
    }
    transcript.finish();
    var reported = new HashMap<String, Reported>();
    String problem = ended.describe();
    try {
      if (Files.exists(file)) {
        binary.results(file).forEach(result -> reported.put(result.name(), result));
      }
    } catch (PackException e) {
      problem = String.valueOf(e.getMessage());
    }
    boolean failures =
        tests.stream().map(reported::get).anyMatch(one -> one != null && one.status().isFailure());
    int code = ended.code().orElse(-1);
    boolean outside = code != 0 && transcript.failedOutside();
    if (outside && tests.size() > 1) {
      return inParts(tests, ended, transcript, work);
    }
    if (Files.exists(file) && problem.equals(ended.describe()) && code == (failures ? 1 : 0)) {
      return tests.stream().map(test -> row(test, reported.get(test), transcript)).toList();
    }
    Optional<String> running = transcript.running().filter(_ -> !Files.exists(file));
    if (running.isPresent()) {
      return blame(running.get(), ended, transcript);
    }
    if (tests.size() == 1) {
      Row own = row(tests.getFirst(), reported.get(tests.getFirst()), transcript);
      String reason = reported.isEmpty() ? "gave no result: " + lastLine(problem, ended) : problem;
      if (outside) {
        List<String> lines = ended.stdout().lines().toList();
        reason = "its set-up or tear-down failed: " + binary.reason(Status.FAILED, lines);
      }
      Verdict verdict = Verdict.faulted(ended, reason, ended.stdout());
      return List.of(failures && code >= 0 ? own : new Row(own.name(), verdict, Row.since(start)));
    }
    return inParts(tests, ended, transcript, work);
  }

  private static String lastLine(String problem, Ended ended) {
    String output = ended.stdout().strip();
    return problem
        + (output.isEmpty() ? "" : ", after: " + output.substring(output.lastIndexOf('\n') + 1));
  }

  /** The rows of the test that was running when the process ended, and of those before it. */
  private List<Row> blame(String running, Ended ended, Transcript transcript) {
    var rows = new ArrayList<Row>();
    transcript
        .ended()
        .forEach((test, status) ->
            rows.add(row(test, new Reported(test, status, "", "", 0), transcript)));
    // The limit on output is for one test, so this one gets a process in which it comes first.
    if (ended.trouble().isEmpty() || rows.isEmpty()) {
      Verdict verdict = Verdict.died(ended, transcript.output(running));
      rows.add(new Row(prefix + running, verdict, transcript.ms(running)));
    }
    return rows;
  }

  /** Finds the culprit of a process that ended badly outside any test. */
  private List<Row> inParts(List<String> tests, Ended ended, Transcript transcript, Work work)
      throws IOException, InterruptedException {
    var rows = new ArrayList<Row>();
    int size = Math.ceilDiv(tests.size(), PARTS);
    for (int at = 0; at < tests.size(); at += size) {
      rows.addAll(all(tests.subList(at, Math.min(at + size, tests.size())), work));
    }
    Verdict fault = Verdict.faulted(ended, ended.describe(), ended.stdout());
    // A program that does not mark its tests had only one test's time for all of them.
    boolean rushed = fault.status() == Status.TIMED_OUT && transcript.isUnmarked();
    if (!rushed && rows.stream().noneMatch(row -> row.status() == fault.status())) {
      String reason =
          fault.reason() + " in a process with other tests, none of which does so apart";
      rows.add(rows.removeLast().with(fault.because(reason)));
    }
    return rows;
  }

  private Row row(String test, @Nullable Reported result, Transcript transcript) {
    String output = transcript.output(test);
    if (result == null) {
      return new Row(prefix + test, Verdict.failed("gave no result", output), 0);
    }
    String reason = "";
    if (result.status() != Status.PASSED) {
      reason = binary.reason(result.status(), output.lines().toList());
      reason = reason.isBlank() ? result.reason().replace('\n', ' ') : reason;
    }
    Verdict verdict =
        Verdict.of(
                new Reported(
                    test,
                    result.status(),
                    reason,
                    output + (output.isBlank() ? result.output() : ""),
                    0))
            .heeding(conditions.column(), transcript.around(test));
    return new Row(prefix + test, verdict, result.ms() > 0 ? result.ms() : transcript.ms(test));
  }

  @Override
  public List<Command> commands(List<String> tests, Work work) throws IOException {
    return List.of(
        conditions.prepare(binary.running(own(tests), work.scratch().resolve("results")), work));
  }

  @Override
  public void declare(List<String> tests, Task.Builder task) {
    conditions.declare(task, List.of(binary.running(List.of(), Path.of(""))), inputs);
    task.dependsOn("suite's timeout", () -> conditions.key(conditions.terms().timeout()))
        .dependsOn(
            "expectation", () -> conditions.key(tests.stream().map(this::expectation).toList()));
  }
}
