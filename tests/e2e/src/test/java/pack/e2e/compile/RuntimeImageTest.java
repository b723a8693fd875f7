package pack.e2e.compile;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.Shipped;

/** The shipped jars as named modules, linked into an image and run on real drivers. */
@Tag("slow")
class RuntimeImageTest {
  private static final String TOOLS = System.getProperty("java.home") + "/bin/";

  @Test
  void theSamplesRunWithNativeAccessForOneModuleEach(@TempDir Path folder) throws Exception {
    Path pocl = Path.of("/etc/OpenCL/vendors/pocl.icd");
    Machine.needs(Files.exists(pocl), "PoCL");
    var project = new Project(folder).write("vendors/pocl.icd", Files.readString(pocl));
    project.env("OCL_ICD_VENDORS", project.path("vendors").toString());
    String path = Shipped.project().path("out/lib").toString();
    try (var joml = Files.newDirectoryStream(Project.HOME.resolve("libexec"), "joml-*")) {
      path += File.pathSeparator + joml.iterator().next();
    }
    String modules = "--add-modules=pack.openclabc,pack.openglabc";
    project.run(TOOLS + "jlink", "-p", path, modules, "--output", "image").succeeds();
    var javac = new ArrayList<>(List.of(TOOLS + "javac", "-p", path, modules, "-d", "classes"));
    for (String sample :
        List.of(
            "OpenCLABC/samples/SimpleAddition",
            "OpenGLABC/samples/Squares",
            "OpenGLABC/samples/Sample")) {
      javac.add(Project.CHECKOUT.resolve("modules/" + sample + ".java").toString());
    }
    project.start(javac).finish().succeeds();

    run(project, "pack.opencl", "SimpleAddition").prints("[11, 22, 33, 44]");
    run(project, "pack.opengl", "Squares").prints("[1.0, 4.0, 9.0");
  }

  private static Result run(Project project, String module, String sample) throws Exception {
    String java = project.path("image/bin/java").toString();
    return project
        .run(
            java,
            "--illegal-native-access=deny",
            "--enable-native-access=" + module,
            "-cp",
            "classes",
            sample)
        .succeeds();
  }
}
