package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/** Every documented property of a test, held against the real ctest. */
class CtestTest {
  private static final String FUNCTION =
      """
      function(test name line)
        add_test(${name} /bin/sh -c "${line}")
        set_tests_properties(${name} PROPERTIES ${ARGN})
      endfunction()
      """;
  private static final Pattern VERDICT =
      Pattern.compile(
          "Test +#\\d+: (\\S+) \\.+(?:.*\\*\\*\\*| +)(Passed|Skipped|Not Run \\(Disabled|\\w)");

  @TempDir Path folder;

  @BeforeEach
  void needsCtest() {
    Fixtures.needs("/usr/bin/ctest");
  }

  private Project build(String tests) throws IOException {
    return new Project(folder)
        .pipeline(Fixtures.pipeline("ctest: build"))
        .write("build/CTestTestfile.cmake", FUNCTION + tests);
  }

  private static Map<String, String> theirs(Project project, String... options) throws Exception {
    var argv = new ArrayList<>(List.of("ctest", "--test-dir", "build", "-j4"));
    argv.addAll(List.of(options));
    var verdicts = new TreeMap<String, String>();
    VERDICT
        .matcher(project.run(argv.toArray(String[]::new)).out())
        .results()
        .forEach(line ->
            verdicts.put(
                line.group(1),
                line.group(2).equals("Passed")
                    ? "passed"
                    : line.group(2).length() > 1 ? "skipped" : "failed"));
    return verdicts;
  }

  private static Map<String, String> ours(Result run) {
    var verdicts = new TreeMap<String, String>();
    for (JsonNode test : run.report().path("tests")) {
      String status = test.path("status").asText();
      verdicts.put(
          test.path("name").asText(), status.matches("passed|skipped") ? status : "failed");
    }
    return verdicts;
  }

  @Test
  void propertiesMeanWhatTheyDoToCtest() throws Exception {
    Project project =
        build(
            """
            test(env "test $A$B = 1x:y" ENVIRONMENT "A=1" ENVIRONMENT_MODIFICATION "B=set:x\\\\;B=path_list_append:y")
            test(reset "test $A = 1" ENVIRONMENT "A=1" ENVIRONMENT_MODIFICATION "A=unset:\\\\;A=reset:")
            test(unset "test -z $HOME" ENVIRONMENT_MODIFICATION "HOME=unset:")
            test(joined "test $A = 012" ENVIRONMENT "A=1" ENVIRONMENT_MODIFICATION "A=string_append:2\\\\;A=string_prepend:0")
            test(unknown "true" ENVIRONMENT_MODIFICATION "A=other_append:2")
            test(dir "test -e here" WORKING_DIRECTORY "%1$s/sub")
            test(nowhere "true" WORKING_DIRECTORY "%1$s/absent")
            test(inverted "false" WILL_FAIL TRUE)
            test(uninverted "true" WILL_FAIL TRUE)
            test(killed "kill -9 $$" WILL_FAIL TRUE)
            test(found "echo {12} && false" PASS_REGULAR_EXPRESSION "{[0-9]+}")
            test(missed "echo no" PASS_REGULAR_EXPRESSION "yes")
            test(crlf "printf 'a\\\\r\\\\nb'" PASS_REGULAR_EXPRESSION "^a\\nb\\n$")
            test(streams "echo 1 >&2 && echo 2" PASS_REGULAR_EXPRESSION "1.2")
            test(forbidden "echo ERROR" FAIL_REGULAR_EXPRESSION "ERR")
            test(said "echo SKIP no fp16 && echo bye && false" SKIP_REGULAR_EXPRESSION "SKIP")
            test(code "exit 5" SKIP_RETURN_CODE 5)
            test(zero "true" SKIP_RETURN_CODE 0)
            test(plain "exit 77" LABELS none)
            test(off "false" DISABLED TRUE)
            test(slow "sleep 600" TIMEOUT 0.2)
            test(renewed "echo go && sleep 600" TIMEOUT 600 TIMEOUT_AFTER_MATCH "0.1\\\\;go")
            test(files "true" REQUIRED_FILES sub/here)
            test(nofiles "true" REQUIRED_FILES absent)
            test(after "test -e first" DEPENDS before)
            test(before "touch first && false" LABELS none)
            test(user "test -e made" FIXTURES_REQUIRED f)
            test(cleanup "rm made" FIXTURES_CLEANUP f)
            test(setup "sleep 0.1 && touch made" FIXTURES_SETUP f)
            test(broken "false" FIXTURES_SETUP g)
            test(held "true" FIXTURES_REQUIRED g FIXTURES_SETUP h)
            test(heldToo "true" FIXTURES_REQUIRED h)
            test(swept "true" FIXTURES_CLEANUP g)
            test(absent "false" FIXTURES_SETUP i DISABLED TRUE)
            test(unheld "true" FIXTURES_REQUIRED i)
            test(maker "cp /bin/true late" FIXTURES_SETUP j)
            add_test(late "%1$s/late")
            set_tests_properties(late PROPERTIES FIXTURES_REQUIRED j)
            add_test(unbuilt unbuilt-program)
            test(ignored "false" LABELS none)
            """
                .formatted(folder.resolve("build")));
    project
        .write("build/sub/here", "")
        .write("build/CTestCustom.cmake", "set(CTEST_CUSTOM_TESTS_IGNORE ignored)");

    Result run = project.pack("-j4").exits(1);

    assertThat(ours(run)).hasSize(38).isEqualTo(theirs(project));
    assertThat(reason(run, "said")).isEqualTo("SKIP no fp16");
    assertThat(reason(run, "held")).contains("\"broken\" failed");
  }

  @Test
  void regularExpressionsAreCmakes() throws Exception {
    var random = new Random(7);
    List<String> parts =
        List.of(
            "a", "b", ".", "*", "+", "?", "^", "$", "|", "(a)", "(a|b)", "{", "}", "{1}", "\\d",
            "\\.", "-", "]", "[[]", "[]a]", "[^a]", "[a-]", "[\\d]", "[a&&b]", "[0-9-a]", "[", "\n",
            "é", "(", ")");
    List<String> outputs = List.of("ab\\n", "a{1}", "[d]\\r\\n-", "1.&", "é", "\\\\", "");
    var tests = new StringBuilder();
    for (int i = 0; i < 250; i++) {
      String regex =
          random
              .ints(1 + random.nextInt(3), 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());
      tests.append(
          "add_test(t%d printf [=[%s%%s]=])\nset_tests_properties(t%1$d PROPERTIES PASS_REGULAR_EXPRESSION [=[\n%s]=])\n"
              .formatted(i, outputs.get(random.nextInt(outputs.size())), regex));
    }
    Project project = build(tests.toString());
    Map<String, String> verdicts = ours(project.pack("-j2").exits(1));
    assertThat(verdicts)
        .hasSize(250)
        .containsValues("passed", "failed")
        .containsAllEntriesOf(theirs(project));
  }

  @Test
  void aLabelTakesItsTestsAndTheirFixtures() throws Exception {
    Project project =
        build(
            """
            test(up true FIXTURES_SETUP f)
            test(one true FIXTURES_REQUIRED f LABELS "fast\\\\;gpu")
            test(two true FIXTURES_REQUIRED f LABELS fastest)
            test(down true FIXTURES_CLEANUP f)
            test(three true LABELS slow)
            """);
    assertThat(ours(project.pack("--label", "fast").succeeds()))
        .containsOnlyKeys("up", "one", "down")
        .isEqualTo(theirs(project, "-L", "^fast$"));
  }

  @Test
  void serialTestsAndLocksKeepOthersAway() throws Exception {
    String busy = "\"touch busy$$ && sleep 0.1 && rm busy$$\"";
    String alone = "\"sleep 0.05 && ! ls busy*\"";
    String locked = "\"mkdir lock && sleep 0.05 && rmdir lock\"";
    Project project =
        build(
            "test(a %1$s LABELS x)\ntest(b %2$s RUN_SERIAL ON)\ntest(c %2$s PROCESSORS 4)\ntest(d %1$s LABELS x)\n"
                    .formatted(busy, alone)
                + "test(e %1$s RESOURCE_LOCK l)\ntest(f %1$s RESOURCE_LOCK l)\n".formatted(locked));
    assertThat(project.pack("-j4").succeeds().tests("passed")).hasSize(6);
  }

  @Test
  void aTimeoutOfZeroIsNoLimit() throws Exception {
    build("test(a \"sleep 0.2\" TIMEOUT 0)")
        .pipeline(Fixtures.pipeline("ctest: build\ntimeout: 10ms"))
        .pack()
        .succeeds();
  }

  @Test
  void whatIsIgnoredIsAWarning() throws Exception {
    Project project =
        build(
            "test(a true ATTACHED_FILES x ATTACHED_FILES_ON_FAIL x COST 2 MEASUREMENT a=1 PROCESSOR_AFFINITY ON RESOURCE_GROUPS gpus:1)");
    project.write(
        "build/CTestCustom.cmake", "set(CTEST_CUSTOM_PRE_TEST \"touch " + folder + "/ran\")");
    Result run = project.pack().succeeds();
    for (String name :
        List.of(
            "ATTACHED_FILES",
            "ATTACHED_FILES_ON_FAIL",
            "COST",
            "MEASUREMENT",
            "PROCESSOR_AFFINITY",
            "RESOURCE_GROUPS",
            "CTEST_CUSTOM_PRE_TEST")) {
      assertThat(run.log()).containsPattern("WARNING: .* " + name + " is ignored");
    }
    assertThat(project.path("ran")).doesNotExist();
  }

  @Test
  void aCycleIsAnError() throws Exception {
    build("test(a true DEPENDS b)\ntest(b true DEPENDS a)").pack().exits(1);
  }

  @Test
  void ofSeveralConfigurationsTheBuiltOneIsTested() throws Exception {
    Fixtures.needs("/usr/bin/ninja");
    Project project = new Project(folder).pipeline(Fixtures.pipeline("ctest: build"));
    project.write(
        "CMakeLists.txt",
        """
        cmake_minimum_required(VERSION 3.22)
        project(p NONE)
        enable_testing()
        add_test(NAME t COMMAND ${CMAKE_BINARY_DIR}/$<CONFIG>/t $<CONFIG>)
        """);
    project.run("cmake", "-G", "Ninja Multi-Config", "-B", "build").succeeds();
    String program = "#!/bin/sh\necho $1 >>../ran\n";
    project.script("build/Release/t", program).pack().succeeds();
    project
        .script("build/Debug/t", program)
        .pack()
        .exits(1)
        .prints("ctest: {build: build, config: Debug}");
    project.pipeline(Fixtures.pipeline("ctest: {build: build, config: Debug}")).pack().succeeds();
    assertThat(drain(project, "ran")).containsExactly("Release", "Debug");
  }
}
