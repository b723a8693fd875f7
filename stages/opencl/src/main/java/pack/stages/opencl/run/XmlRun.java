package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Task;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.format.JunitXml;
import pack.stages.opencl.format.Reported;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.suite.SuiteSetting;

/**
 * Runs a command that writes JUnit XML: once for all of a suite with no list, whose one test is
 * named {@code suite/*}, or else once for each test.
 *
 * @param prefix the suite's name and a slash
 */
public record XmlRun(
    Conditions conditions, String prefix, boolean listed, Command command, List<Input> inputs)
    implements Harness {
  @Override
  public List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException {
    var rows = new ArrayList<Row>();
    for (String test : tests) {
      long start = System.nanoTime();
      List<Row> found = once(test, work);
      rows.addAll(listed ? List.of(new Row(test, worst(found), Row.since(start))) : found);
    }
    return rows;
  }

  /** The rows of the file, and then one for the process if they do not explain how it ended. */
  private List<Row> once(String test, Work work) throws IOException, InterruptedException {
    Files.deleteIfExists(file(work));
    long start = System.nanoTime();
    Ended ended =
        conditions.run(
            commands(List.of(test), work).getFirst(),
            Capture.merged(work.scratch()),
            conditions.timeout(test),
            Optional::empty,
            work);
    var rows = new ArrayList<Row>();
    int code = ended.code().orElse(-1);
    Optional<String> fault;
    try {
      var uses = new HashMap<String, Integer>();
      for (Reported result : JunitXml.read(file(work))) {
        String name = prefix + result.name().replaceAll("[\n\r]", " ").strip();
        int number = uses.merge(name, 1, Integer::sum);
        Verdict verdict = Verdict.of(result).heeding(conditions.column(), result.output());
        rows.add(new Row(test, number == 1 ? name : name + " #" + number, verdict, result.ms()));
      }
      boolean failures = rows.stream().anyMatch(row -> row.status().isFailure());
      boolean explained = failures && code > 0 && !Ended.relaysSignal(code);
      String unexplained = failures ? "a shell ends so after a crash" : "none of its tests failed";
      fault =
          rows.isEmpty()
              ? Optional.of("its results file holds no test")
              : Optional.of(unexplained).filter(_ -> code != 0 && !explained);
    } catch (PackException e) {
      fault = Optional.of(String.valueOf(e.getMessage()));
    }
    Verdict own =
        fault
            .map(why -> code == 0 ? why : ended.describe() + ", and " + why)
            .map(why -> Verdict.faulted(ended, why, ended.output()))
            .orElse(Verdict.passed(""))
            .heeding(conditions.column(), ended.output());
    if (own.status() == Status.FAILED && rows.isEmpty() && !listed) {
      // A list that could cover this would let a suite stop testing and stay green.
      own = own.on(Verdict.Basis.NO_START);
    }
    if (own.status().isFailure()) {
      rows.add(new Row(test, own, Row.since(start)));
    }
    return rows;
  }

  private static Verdict worst(List<Row> rows) {
    List<Verdict> verdicts = rows.stream().map(Row::verdict).toList().reversed();
    return verdicts.stream()
        .filter(verdict -> verdict.status().isFailure())
        .findFirst()
        .or(() ->
            verdicts.stream().filter(verdict -> verdict.status() == Status.PASSED).findFirst())
        .orElse(verdicts.getFirst());
  }

  private static Path file(Work work) throws IOException {
    return work.scratch().resolve("results.xml");
  }

  private Command of(String test) {
    return listed
        ? SuiteSetting.filled(command, Map.of(SuiteSetting.TEST, test.substring(prefix.length())))
        : command;
  }

  @Override
  public List<Command> commands(List<String> tests, Work work) throws IOException {
    var values = new HashMap<>(Map.of(SuiteSetting.RESULTS, file(work).toString()));
    if (listed) {
      values.put(SuiteSetting.TEST, tests.getFirst().substring(prefix.length()));
    }
    return List.of(conditions.prepare(SuiteSetting.filled(command, values), work));
  }

  @Override
  public void declare(List<String> tests, Task.Builder task) {
    conditions.declare(task, tests.stream().map(this::of).toList(), inputs);
    task.dependsOn("suite's timeout", () -> conditions.key(conditions.terms().timeout()))
        .dependsOn(
            "expectation", () -> conditions.key(conditions.terms().expectations().entries()));
  }
}
