package pack.stages.opencl.dispatch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pack.api.Command;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.format.Binary;
import pack.stages.opencl.format.Conformance;
import pack.stages.opencl.format.ConformanceList;
import pack.stages.opencl.format.Googletest;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Limits;
import pack.stages.opencl.run.BatchRun;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.Harness;
import pack.stages.opencl.run.ProcessRun;
import pack.stages.opencl.run.Unlisted;
import pack.stages.opencl.run.XmlRun;
import pack.stages.opencl.suite.Standalone;
import pack.stages.opencl.suite.SuiteSetting;
import pack.support.TextFile;

/** Asks an instance's suites for their tests, in each column, since names may hold the device's. */
record Suites(TestSettings settings, Instance instance) {
  /** For a listing, however little time one test has. */
  private static final Duration LEAST_TO_LIST = Duration.ofSeconds(30);

  /** A list's tests have a task each, until that would be more tasks than this. */
  private static final int MOST_TASKS = 2_000;

  /** A program's tests are cut into this many batches, within the two sizes below. */
  private static final int BATCHES = 8;

  private static final int SMALLEST_BATCH = 16;
  private static final int LARGEST_BATCH = 2_000;

  /** Of the names in one batch, which go on a command line. */
  private static final int MOST_CHARACTERS = 30_000;

  List<Group> groups(String name, Conditions common, Work work)
      throws IOException, InterruptedException {
    SuiteSetting suite = requireNonNull(settings.suites().get(name));
    Conditions conditions = common.withTimeout(suite.timeout());
    String prefix = name + "/";
    Folders folders = instance.folders();
    if (suite.run().isEmpty() && !suite.isCsv()) {
      return binary(prefix, suite, suite.program(folders), suite.arguments(), conditions, work);
    }
    try {
      return suite.isCsv()
          ? csv(prefix, suite, conditions, work)
          : own(prefix, suite, conditions, work);
    } catch (PackException e) {
      return unlisted(prefix, String.valueOf(e.getMessage()), conditions);
    }
  }

  private static List<Group> unlisted(String prefix, String cause, Conditions conditions) {
    var harness = new Unlisted(conditions, "cannot list its tests: " + cause);
    return List.of(Group.suite(prefix, Group.Shape.UNLISTED, harness));
  }

  private List<Group> csv(String prefix, SuiteSetting suite, Conditions conditions, Work work)
      throws IOException, InterruptedException {
    List<String> types =
        conditions.column().seat().map(at -> Conformance.types(at.device())).orElse(List.of());
    var groups = new ArrayList<Group>();
    for (var line : ConformanceList.read(suite.program(instance.folders()), instance.folders())) {
      if (line.type().map(types::contains).orElse(true)) {
        var arguments = new ArrayList<>(suite.arguments());
        arguments.addAll(line.arguments());
        groups.addAll(
            binary(
                prefix + line.title() + "/", suite, line.program(), arguments, conditions, work));
      }
    }
    return groups;
  }

  private List<Group> binary(
      String prefix,
      SuiteSetting suite,
      Path program,
      List<String> arguments,
      Conditions conditions,
      Work work)
      throws IOException, InterruptedException {
    Command command = suite.starting(program, instance.folders());
    Binary.Lister lister = listing -> output(listing, conditions, work);
    try {
      Map<String, String> device =
          conditions
              .column()
              .seat()
              .map(at -> Conformance.choosing(at.platform(), at.device()))
              .orElse(Map.of());
      Binary binary =
          suite.cts().isEmpty()
              ? Googletest.list(command.withArguments(arguments), lister)
              : Conformance.list(command.withEnv(new TreeMap<>(device)), arguments, lister);
      var harness = new BatchRun(conditions, prefix, binary, suite.declared());
      int size =
          Math.clamp(Math.ceilDiv(binary.tests().size(), BATCHES), SMALLEST_BATCH, LARGEST_BATCH);
      return batches(prefix, binary.tests(), size, harness);
    } catch (PackException e) {
      String absent = "there is no file " + instance.folders().show(program);
      return unlisted(
          prefix, Files.exists(program) ? String.valueOf(e.getMessage()) : absent, conditions);
    }
  }

  private List<Group> own(String prefix, SuiteSetting suite, Conditions conditions, Work work)
      throws IOException, InterruptedException {
    Command run = suite.command(suite.run().orElseThrow(), instance);
    boolean listed = suite.list().isPresent();
    List<Input> inputs = suite.declared();
    Harness harness =
        suite.results().isPresent()
            ? new XmlRun(conditions, prefix, listed, run, inputs)
            : new ProcessRun(
                conditions,
                name -> {
                  var test = Map.of(SuiteSetting.TEST, name.substring(prefix.length()));
                  var subject = new Standalone.Executable(SuiteSetting.filled(run, test));
                  Expectation expectation = conditions.expectation(name).orTimeout(suite.timeout());
                  return new Standalone(name, subject, expectation, Optional.empty(), inputs);
                },
                Optional.empty());
    if (!listed) {
      return List.of(Group.suite(prefix, Group.Shape.WHOLE, harness));
    }
    var names = new LinkedHashSet<String>();
    TextFile.withoutMark(output(suite.command(suite.list().get(), instance), conditions, work))
        .lines()
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .forEach(name -> {
          names.add(name);
          Limits.checkCount(names.size());
        });
    return batches(prefix, List.copyOf(names), Math.ceilDiv(names.size(), MOST_TASKS), harness);
  }

  private static List<Group> batches(String prefix, List<String> names, int size, Harness harness) {
    if (names.isEmpty()) {
      throw new PackException("the list is empty");
    }
    var groups = new ArrayList<Group>();
    int next = 0;
    while (next < names.size()) {
      var tests = new ArrayList<String>();
      int characters = 0;
      while (next < names.size() && tests.size() < size && characters < MOST_CHARACTERS) {
        characters += names.get(next).length() + 1;
        tests.add(prefix + names.get(next++));
      }
      groups.add(
          tests.size() == 1
              ? Group.single(tests.getFirst(), harness)
              : new Group(tests.getFirst() + " and its batch", Group.Shape.BATCH, tests, harness));
    }
    return groups;
  }

  private static String output(Command listing, Conditions conditions, Work work)
      throws IOException, InterruptedException {
    Command command =
        conditions.in(conditions.column().under(work.scratch())).prepare(listing, work);
    Conditions.Terms terms = conditions.terms();
    Duration deadline = Collections.max(List.of(terms.timeout(), LEAST_TO_LIST));
    Ended ended =
        terms
            .launcher()
            .run(
                command,
                Capture.ofList(work.scratch()),
                deadline,
                Optional::empty,
                work.processes());
    if (!ended.code().equals(Optional.of(0))) {
      String said =
          (ended.stderr().isBlank() && ended.trouble().isEmpty() ? ended.stdout() : ended.stderr())
              .strip();
      String how = (ended.started() ? "the listing " : "") + ended.describe();
      throw new PackException(
          (how + "\n" + said.substring(Math.max(0, said.length() - 4000))).strip());
    }
    return ended.stdout();
  }
}
