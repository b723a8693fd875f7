package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.rows;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.stages.opencl.dispatch.TestSettings;
import pack.stages.opencl.suite.CommandSetting;
import pack.stages.opencl.suite.SuiteSetting;
import pack.testkit.Project;
import pack.testkit.Result;

/** Whatever can change a test's result makes it stale, and makes it wait for what writes it. */
class StalenessTest {
  /** These choose tests or platforms, or add tests. None changes what a chosen test does. */
  private static final Set<String> CHOOSING =
      Set.of(
          "ctest",
          "drivers",
          "require",
          "probeTimeout",
          "jobsPerDevice",
          "eachDevice",
          "platform",
          "tests",
          "skipTests",
          "label",
          "maxFailures",
          "shard",
          "rerunFailed",
          "updateExpected",
          "updateKnown",
          "allowNoPlatform",
          "device");

  private static final Map<String, List<String>> STAGE =
      Map.of(
          "timeout", List.of("50s", "51s"),
          "env", List.of("{A: b, C: d}", "{A: 'b, C=d'}"),
          "inputs", List.of("[one]", "[two]"),
          "launcher", List.of("[env, A=1, B=2]", "[env, 'A=1, B=2']"),
          "perPlatform",
              List.of("{no: {env: {A: '1'}}}", "{no: {env: {A: '2'}}}", "{no: {timeout: 9s}}"),
          "repeat", List.of("2", "3"));

  private static final Map<String, List<String>> JAVA =
      Map.of(
          "classpath", List.of("[a.jar, b.jar]", "[b.jar, a.jar]"),
          "javaOptions", List.of("[-Da=1, -Db=2]", "['-Da=1, -Db=2']"));

  private static final Map<String, List<String>> OWN =
      Map.of(
          "run", List.of("[sh, ok, a, b]", "[sh, ok, 'a, b']", "[sh, ok, b, a]"),
          "shell", List.of("sh", "[sh, -e, -c]"),
          "inputs", List.of("[one]", "[two]"),
          "env", List.of("{A: b, C: d}", "{A: 'b, C=d'}"),
          "dir", List.of("sub", "sub/.."));

  private static final Map<String, List<String>> COMMAND =
      Map.of(
          "expect",
              List.of(
                  "{stdout: '*'}",
                  "{stderr: '*'}",
                  "{runs: [{args: [a, b]}]}",
                  "{runs: [{args: ['a, b']}]}"),
          "expectFile", List.of("one", "two"));

  private static final Map<String, List<String>> SUITE = Map.of("timeout", List.of("50s", "51s"));

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeTheFiles() throws IOException {
    project =
        Fixtures.project(folder, "")
            .write("one", "timeout: 51s")
            .write("two", "timeout: 52s")
            .write("data", "");
    String ok = "[ -z \"$results\" ] || echo '<testcase name=\"a\"/>' >\"$results\"";
    project.write("ok", ok).write("sub/ok", ok);
  }

  @Test
  void everySettingIsAccountedFor() {
    // known and expect have tests of their own; the others say which tests there are.
    assertThat(names(TestSettings.class))
        .isEqualTo(
            union(
                CHOOSING,
                STAGE.keySet(),
                JAVA.keySet(),
                Set.of("programs", "junit", "commands", "suites", "known", "expect")));
    assertThat(names(CommandSetting.class))
        .isEqualTo(union(OWN.keySet(), COMMAND.keySet(), Set.of(), Set.of()));
    assertThat(names(SuiteSetting.class))
        .isEqualTo(
            union(
                OWN.keySet(), SUITE.keySet(), Set.of("cts", "gtest", "list", "results"), Set.of()));
  }

  private static Set<String> names(Class<?> type) {
    return Stream.of(type.getRecordComponents())
        .map(RecordComponent::getName)
        .collect(Collectors.toSet());
  }

  private static Set<String> union(Set<String> a, Set<String> b, Set<String> c, Set<String> d) {
    return Stream.of(a, b, c, d).flatMap(Set::stream).collect(Collectors.toSet());
  }

  @Test
  void aChangeOfAnyOneSettingMakesTheTestsStale() throws Exception {
    String all =
        """
        commands: {c: {%1$s}}
        suites: {l: {list: echo a, %1$s}, x: {results: junit, %1$s}}
        """;
    String usual = "run: sh ok, inputs: [data]";
    vary(STAGE, setting -> all.formatted(usual) + setting);
    vary(
        Map.of("expect", List.of("{'*': {timeout: 50s}}", "{'*': {timeout: 51s}}")),
        setting -> all.formatted(usual).replaceFirst(".*\n", "") + setting);
    vary(
        OWN,
        setting ->
            all.formatted(
                usual
                    .replaceFirst(setting.split(":")[0] + ": [^,]*|$", ", " + setting)
                    .replaceAll("^, |(?<=, ), ", "")));
    vary(COMMAND, setting -> "commands: {c: {%s, %s}}".formatted(usual, setting));
    vary(SUITE, setting -> all.formatted(usual + ", " + setting).replaceFirst(".*\n", ""));
  }

  @Test
  @Tag("slow")
  void theOrderOfAClassPathAndTheGroupingOfOptionsCount() throws Exception {
    project.write("p/A.java", "void main() {}").write("p/A.expect.yaml", "");
    project.write("j/T.java", "class T { @org.junit.jupiter.api.Test void a() {} }");
    for (String jar : List.of("a.jar", "b.jar")) {
      new JarOutputStream(Files.newOutputStream(project.path(jar))).close();
    }
    vary(JAVA, setting -> "programs: p\njunit: j\n" + setting);
  }

  /** Each value of each setting is one that no earlier run had, so nothing may be reused. */
  private void vary(Map<String, List<String>> values, UnaryOperator<String> settings)
      throws IOException {
    for (var setting : new TreeMap<>(values).entrySet()) {
      for (String value : setting.getValue()) {
        String text = settings.apply(setting.getKey() + ": " + value);
        project.pipeline(Fixtures.pipeline(text));
        assertThat(rows(project.pack().succeeds()))
            .as(text)
            .isNotEmpty()
            .noneMatch(row -> row.endsWith("reused"));
      }
      if (!setting.getKey().equals("repeat")) {
        assertThat(rows(project.pack().succeeds()))
            .as(setting.getKey())
            .allMatch(row -> row.endsWith("reused"));
      }
      project.write("data", project.read("data") + ".");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "commands: {c: {run: [out/t], inputs: [data]}}",
        "commands: {c: {run: [sh, out/t], inputs: [data]}}",
        "commands: {c: {run: [sh, -c, '. ${1#*=}', sh, --script=out/t], inputs: [data]}}",
        "commands: {c: {run: 'sh \"$T\"', env: {T: out/t}, inputs: [data]}}",
        "commands: {c: {run: [t], inputs: [data]}}\nenv: {PATH: out}",
        "commands: {c: {run: 'true && t', inputs: [data], env: {PATH: out}}}",
        "commands: {c: {run: [sh], inputs: [data], expect: {runs: [{args: [out/t]}]}}}",
        "commands: {c: {run: 'true', inputs: [data]}}\nlauncher: [out/t]",
        "suites: {s: {list: echo a, run: [sh, out/t], inputs: [data]}}"
      })
  void aFileThatACommandNamesIsWaitedForAndTracked(String settings) throws Exception {
    project.pipeline(
        Fixtures.pipeline(settings.replace("${", "$${"))
            + "  Build: {type: exec, with: {run: cp t out/t, inputs: [t], outputs: [out/t]}}\n");
    project.script("t", "#!/bin/sh\n[ \"$1\" != env ] || exec \"$@\"\n").pack("-j1").succeeds();
    project.script("t", "#!/bin/sh\nexit 1\n").pack("-j1").exits(1);
  }

  @Test
  void aModuleThatNamesNoTestsTakesThoseOfItsFolders() throws Exception {
    project.pipeline(
        """
        modules: {Old: {}, New: {}}
        stages:
          Test: {type: opencl-test, each: modules, with: {device: false}}
        """);
    for (String jar : List.of("out/lib/Old.jar", "out/lib/New.jar")) {
      new JarOutputStream(Files.newOutputStream(project.write(jar, "").path(jar))).close();
    }
    for (String program : List.of("tests/exec/New/A", "modules/New/samples/B")) {
      project
          .write(program + ".java", "class X {")
          .write(program + ".expect.yaml", "compileError: end of file");
    }
    Result run =
        project
            .pack()
            .succeeds()
            .prints("There are no tests in tests/exec/Old, modules/Old/samples, tests/junit/Old");
    assertThat(run.tests("passed")).containsExactly("A", "B");
  }
}
