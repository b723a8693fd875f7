package pack.stages.opencl.dispatch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Instance;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.ctest.CtestBuild;
import pack.stages.opencl.ctest.Sequence;
import pack.stages.opencl.expect.Expectations;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.CtestRun;
import pack.stages.opencl.run.JunitRun;
import pack.stages.opencl.run.ProcessRun;
import pack.stages.opencl.run.Row;
import pack.stages.opencl.run.Updates;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.JunitBuild.Method;
import pack.stages.opencl.suite.Programs;
import pack.stages.opencl.suite.Standalone;

/** The tests of an instance, from which each column gets its groups. */
final class Catalog {
  private final TestSettings settings;
  private final Expectations expectations;
  private final Suites suites;
  private final Programs programs;
  private final Map<String, Standalone> standalone = new LinkedHashMap<>();
  private final Optional<CtestBuild.Listing> listing;
  private final List<Sequence> sequences;
  private final Optional<JunitBuild> junit;
  private final List<Method> methods;

  /**
   * Finds them.
   *
   * @param junit once its task has run
   * @param built the folder under which the programs are compiled
   */
  Catalog(Sources sources, Optional<JunitBuild> junit, Path built, Work work)
      throws IOException, InterruptedException {
    this.junit = junit;
    settings = sources.settings();
    Instance instance = sources.instance();
    expectations = new Expectations(settings.expect());
    suites = new Suites(settings, instance);
    programs = Programs.find(sources.programs(), built, instance.folders(), work);
    var tests = new ArrayList<>(programs.tests());
    for (var command : settings.commands().entrySet()) {
      tests.add(command.getValue().test(command.getKey(), instance));
    }
    requireDistinct(tests.stream().map(Standalone::name));
    tests.forEach(test -> standalone.put(test.name(), test));
    listing =
        settings.ctest().isEmpty()
            ? Optional.empty()
            : Optional.of(CtestBuild.list(settings.ctest().get(), instance.folders(), work));
    listing.ifPresent(found -> found.warnings().forEach(work.log()::warning));

    sequences = listing.map(found -> Sequence.of(found.tests())).orElse(List.of());
    methods = junit.isPresent() ? junit.get().methods() : List.of();
    List<String> names = Stream.concat(names(true).stream(), names(false).stream()).toList();
    requireDistinct(names.stream());
    if (names.isEmpty() && sources.isByConvention()) {
      work.log().warning("There are no tests in " + String.join(", ", sources.usualFolders()));
    } else if (names.isEmpty()) {
      throw new PackException(
          "There are no tests. A program needs a Name.expect.yaml beside its Name.java, and a"
              + " CMake project needs add_test.");
    }
  }

  private static void requireDistinct(Stream<String> names) {
    var seen = new HashSet<String>();
    names.forEach(name -> {
      if (!seen.add(name)) {
        throw new PackException("Two tests are named \"" + name + "\". Rename one.");
      }
    });
  }

  Programs programs() {
    return programs;
  }

  Expectations expectations() {
    return expectations;
  }

  /** Whether the stage's {@code expect} is for this test, which has no expectation of its own. */
  boolean takesExpect(String test) {
    return !standalone.containsKey(test);
  }

  /** The tests that need a device, or those that need none. A suite is one, {@code suite/*}. */
  List<String> names(boolean device) {
    var names = new ArrayList<>(methods(device));
    standalone(device).forEach(test -> names.add(test.name()));
    sequences(device).forEach(sequence -> names.addAll(sequence.names()));
    suites(device).forEach(suite -> names.add(suite + "/" + Row.ALL));
    return names;
  }

  private List<String> methods(boolean device) {
    return methods.stream().map(Method::name).filter(name -> needsDevice(name) == device).toList();
  }

  private Stream<Standalone> standalone(boolean device) {
    return standalone.values().stream()
        .filter(test -> settings.needsDevice(test.expectation()) == device);
  }

  private Stream<Sequence> sequences(boolean device) {
    return sequences.stream()
        .filter(sequence -> sequence.names().stream().anyMatch(this::needsDevice) == device);
  }

  private List<String> suites(boolean device) {
    return settings.suites().keySet().stream()
        .filter(name -> needsDevice(name + "/" + Row.ALL) == device)
        .toList();
  }

  private boolean needsDevice(String name) {
    return settings.needsDevice(expectations.of(name));
  }

  /** The groups of a column. This asks the suites for their tests there. */
  List<Group> groups(Conditions conditions, Optional<Updates> updates, Work work)
      throws IOException, InterruptedException {
    boolean device = conditions.column().seat().isPresent();
    var groups = new ArrayList<Group>();
    List<String> own = methods(device);
    if (!own.isEmpty()) {
      var harness = new JunitRun(conditions, junit.orElseThrow(), methods);
      groups.add(new Group("JUnit classes", Group.Shape.METHODS, own, harness));
    }
    var processes =
        new ProcessRun(conditions, name -> requireNonNull(standalone.get(name)), updates);
    standalone(device).forEach(test -> groups.add(Group.single(test.name(), processes)));
    sequences(device)
        .forEach(sequence -> {
          List<String> names = sequence.names();
          String name = names.getFirst() + (names.size() > 1 ? " and its sequence" : "");
          var harness = new CtestRun(conditions, listing.orElseThrow().build(), sequence);
          groups.add(new Group(name, Group.Shape.SINGLE, names, harness));
        });
    for (String suite : suites(device)) {
      groups.addAll(suites.groups(suite, conditions, work));
    }
    requireDistinct(groups.stream().flatMap(group -> group.tests().stream()));
    return groups;
  }
}
