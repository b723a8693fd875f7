package pack.e2e.dispatch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Projects whose only drivers are copies of stub-driver.c, which says what each name does. */
final class Stubs {
  private static Path built;

  private Stubs() {}

  /** A project under a name that is hard on paths. With no roles it has no platform. */
  static Project project(Path folder, String... roles) throws Exception {
    var project = new Project(folder.resolve("проект [1] #a"));
    Files.createDirectories(project.path("vendors"));
    for (String role : roles) {
      project.write("vendors/" + role + ".icd", library(project, role) + "\n");
    }
    return project
        .env("OCL_ICD_VENDORS", project.path("vendors").toString())
        .env("OCL_ICD_FILENAMES", "");
  }

  /** Puts a driver in the project without registering it. */
  static Path library(Project project, String role) throws Exception {
    return Files.copy(built(), project.path(role + ".so"));
  }

  /** A pipeline whose one stage has these settings. */
  static String pipeline(String settings) {
    return "version: 1\nstages:\n  Test:\n    type: opencl-test\n    with:\n" + settings.indent(6);
  }

  /** The last run's results, as {@code name on platform: status}. */
  static List<String> results(Project project) throws IOException {
    return results(project.report());
  }

  static List<String> results(JsonNode report) {
    return report
        .get("tests")
        .valueStream()
        .map(test ->
            "%s on %s: %s%s"
                .formatted(
                    test.get("name").asText(),
                    test.get("platform").asText(),
                    test.get("status").asText(),
                    test.get("reused").asBoolean() ? ", reused" : ""))
        .toList();
  }

  static void needsHeaders() {
    Machine.needsProgram("gcc");
    Machine.needs(Files.exists(Path.of("/usr/include/CL/cl_icd.h")), "opencl-c-headers");
  }

  private static synchronized Path built() throws Exception {
    needsHeaders();
    if (built == null) {
      var target = new Project(Project.CHECKOUT.resolve("tests/e2e/target"));
      String source = target.path("../src/test/c/stub-driver.c").toString();
      target.run("gcc", "-Wall", "-shared", "-fPIC", "-o", "stub-driver.so", source).succeeds();
      built = target.path("stub-driver.so");
    }
    return built;
  }
}
