package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Resource;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.ctest.CtestBuild;
import pack.stages.opencl.ctest.Registered;
import pack.stages.opencl.ctest.Sequence;

/** Runs the tests of one of CTest's sequences, one after another. */
public record CtestRun(Conditions conditions, CtestBuild build, Sequence sequence)
    implements Harness {
  @Override
  public List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException {
    var rows = new ArrayList<Row>();
    var broken = new HashMap<String, String>();
    for (String name : tests) {
      long start = System.nanoTime();
      Registered test = sequence.test(name);
      Verdict verdict = judge(test, broken, work);
      if (verdict.status().isFailure()) {
        test.list("FIXTURES_SETUP").forEach(fixture -> broken.putIfAbsent(fixture, name));
      }
      rows.add(new Row(name, verdict, Row.since(start)));
    }
    return rows;
  }

  /** {@code broken} has the test that failed to set up each fixture. */
  private Verdict judge(Registered test, Map<String, String> broken, Work work)
      throws IOException, InterruptedException {
    if (test.isDisabled()) {
      return Verdict.skipped("disabled").on(Verdict.Basis.RULE);
    }
    for (String fixture : test.list("FIXTURES_REQUIRED")) {
      if (broken.containsKey(fixture)) {
        return Verdict.failed(
                "did not run, since its fixture's \"" + broken.get(fixture) + "\" failed", "")
            .on(Verdict.Basis.FIXTURE);
      }
    }
    for (String file : test.list("REQUIRED_FILES")) {
      if (!Files.exists(test.dir().resolve(file))) {
        String shown = conditions.folders().show(test.dir().resolve(file));
        return Verdict.unstarted("its required file " + shown + " is missing");
      }
    }
    Command command;
    try {
      command = command(test, work);
    } catch (PackException e) {
      return Verdict.unstarted(String.valueOf(e.getMessage()));
    }
    return runs(test).judge(command, work);
  }

  private Runs runs(Registered test) {
    return new Runs(conditions, expectation(test.name()), test.criteria(), Optional.empty());
  }

  private Command command(Registered test, Work work) throws IOException, InterruptedException {
    Registered now = test;
    if (test.argv().isEmpty() && !test.list("DEPENDS").isEmpty()) {
      // An earlier test may have built the program since the listing.
      for (Registered listed : build.list(work).tests()) {
        now = listed.name().equals(test.name()) ? listed : now;
      }
    }
    if (now.argv().isEmpty()) {
      throw new PackException("CTest cannot find its executable. Build it first.");
    }
    return now.command(conditions.terms().env());
  }

  @Override
  public List<Command> commands(List<String> tests, Work work)
      throws IOException, InterruptedException {
    Registered test = sequence.test(tests.getFirst());
    return runs(test).commands(command(test, work), work);
  }

  @Override
  public void declare(List<String> tests, Task.Builder task) {
    // Its tests write where they like, so they must not meet themselves on another platform.
    var locks = new TreeSet<String>();
    locks.add("CTest's test " + sequence.names().getFirst() + " of " + build.folder());
    for (String name : tests) {
      Registered test = sequence.test(name);
      test.list("RESOURCE_LOCK").forEach(lock -> locks.add("CTest's lock " + lock));
      if (test.runsAlone()) {
        task.alone();
      }
    }
    locks.forEach(lock -> task.holds(new Resource(lock, 1)));
    task.alwaysRuns("it declares no inputs");
  }

  @Override
  public List<String> withFixtures(List<String> tests) {
    return sequence.withFixtures(tests);
  }

  @Override
  public List<String> labels(String test) {
    return sequence.test(test).list("LABELS");
  }
}
