package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import pack.api.Instance;
import pack.api.Log;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.suite.Case;
import pack.stages.opencl.suite.Ctest;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.JunitBuild.Method;
import pack.stages.opencl.suite.Programs;

/**
 * The tests of an instance.
 *
 * @param groups the programs and commands; those of one group run in a row, as one task
 */
record Suite(Programs programs, List<List<Case>> groups, List<Method> methods) {
  static Suite find(
      TestSettings settings, Instance instance, Optional<JunitBuild> junit, Path built, Work work)
      throws IOException, InterruptedException {
    Programs programs = Programs.find(settings.programs(), built, instance.folders(), work);
    var cases = new ArrayList<>(programs.cases());
    for (var command : settings.commands().entrySet()) {
      cases.add(command.getValue().toCase(command.getKey(), instance));
    }
    if (settings.ctest().isPresent()) {
      cases.addAll(
          Ctest.of(settings.ctest().get(), instance.folders(), work)
              .cases(settings::expectationOf));
    }
    var groups = new ArrayList<List<Case>>();
    var sequence = new ArrayList<Case>();
    for (Case test : cases) {
      if (test.criteria().ordered()) {
        sequence.add(test);
      } else {
        groups.add(List.of(test));
      }
    }
    if (!sequence.isEmpty()) {
      groups.add(sequence);
    }
    var suite = new Suite(programs, groups, junit.isPresent() ? junit.get().methods() : List.of());
    suite.check(settings, work.log());
    return suite;
  }

  private void check(TestSettings settings, Log log) {
    var seen = new HashSet<String>();
    for (String name : names()) {
      if (!seen.add(name)) {
        throw new PackException("Two tests are named \"" + name + "\". Rename one.");
      }
    }
    if (seen.isEmpty()) {
      throw new PackException(
          "There are no tests. A program needs a Name.expect.yaml beside its Name.java, and a"
              + " CMake project needs add_test.");
    }
    programs.cases().forEach(test -> seen.remove(test.name()));
    seen.removeAll(settings.commands().keySet());
    for (String pattern : settings.expect().keySet()) {
      String method = pattern.replaceAll("(\\[\\d+])+$", "");
      if (seen.stream().noneMatch(name -> TestSettings.covers(method, name))) {
        log.warning("expect: \"" + pattern + "\" matches no test of ctest or junit");
      }
    }
  }

  List<String> names() {
    var names = new ArrayList<String>();
    groups.forEach(group -> group.forEach(test -> names.add(test.name())));
    methods.forEach(method -> names.add(method.name()));
    return names;
  }

  /** The tests that need a device, or those that need none. */
  Suite needing(boolean device, TestSettings settings) {
    return new Suite(
        programs,
        groups.stream()
            .filter(group ->
                group.stream().anyMatch(test -> settings.needsDevice(test.expectation())) == device)
            .toList(),
        methods.stream()
            .filter(method -> settings.needsDevice(settings.expectationOf(method.name())) == device)
            .toList());
  }

  /** The tests that are to run in a column. */
  Suite selected(Selection selection, String column) {
    return new Suite(
        programs,
        groups.stream()
            .filter(group -> selection.takes(group.stream().map(Case::name).toList(), column))
            .toList(),
        methods.stream()
            .filter(method -> selection.takes(List.of(method.name()), column))
            .toList());
  }

  boolean isEmpty() {
    return groups.isEmpty() && methods.isEmpty();
  }
}
