package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.e2e.Wine.GCC;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Wine;

/** The programs of tests/windows, on a Windows JDK under Wine. */
@Tag("slow")
class WindowsTest {
  private static Wine wine;
  private static Project project;

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    wine = Wine.in(folder);
    Machine.needsProgram("xvfb-run");
    Path wgl = Machine.upstream().resolve("OpenGL-Registry/xml/wgl.xml");
    project = wine.project(folder).copy("modules/OpenCL", "modules/OpenGL");
    project.run("cp", "-r", Project.CHECKOUT.resolve("tests/windows") + "/.", ".").succeeds();
    project.pack("--var=wgl=" + wgl).succeeds();
  }

  @AfterAll
  static void endWine() throws Exception {
    if (wine != null) {
      wine.end();
    }
  }

  private static String java(String... arguments) throws Exception {
    var command =
        new ArrayList<>(
            List.of(
                "xvfb-run",
                "-a",
                "sh",
                "-c",
                "wine \"$@\"; code=$?; wineserver -w; exit $code",
                "sh"));
    command.addAll(
        List.of(
            wine.jdk().resolve("bin/java.exe").toString(),
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            "all.jar"));
    command.addAll(List.of(arguments));
    return project.run(command.toArray(String[]::new)).succeeds().out().replace("\r", "");
  }

  @Test
  void aLongHasThirtyTwoBitsInCallsCallbacksAndMembers() throws Exception {
    project.run(GCC, "-O2", "-shared", "-o", "longs.dll", "longs.c").succeeds();
    assertThat(java("Longs"))
        .contains(
            """
            results: -5 4294967295
            callback: -2 4000000000
            its result: -3
            members: 4294967295 -2
            """);
  }

  @Test
  void structsAreLaidOutAsMinGwLaysThemOut() throws Exception {
    Stream<String> own = Stream.of("pair", "nest", "either").map(it -> "pack.longs.lng_" + it);
    Stream<String> openCl =
        Stream.of("image_format", "image_desc", "buffer_region", "name_version")
            .map(it -> "pack.opencl.cl_" + it);
    String[] arguments =
        Stream.concat(Stream.of("Layouts"), Stream.concat(own, openCl)).toArray(String[]::new);
    List<String> claims =
        java(arguments).lines().filter(line -> line.startsWith("_Static_assert")).toList();
    assertThat(claims).hasSizeGreaterThan(35);
    project.write(
        "claims.c",
        "#include <stddef.h>\n#include <CL/cl.h>\n#include \"longs.c\"\n"
            + String.join("\n", claims)
            + "\n");
    project.run(GCC, "-fsyntax-only", "-idirafter", "/usr/include", "claims.c").succeeds();
    assertThat(project.run("gcc", "-fsyntax-only", "claims.c").err())
        .as("Linux's are others")
        .contains("static assertion failed");
  }

  @Test
  void aWglContextHasAVersion() throws Exception {
    assertThat(java("WglVersion")).containsPattern("version: \\d\\.\\d.*\nhas shaders: true");
  }

  /**
   * Not on PoCL. Wine ends a program's threads with SIGQUIT, and PoCL's compiler replaces Wine's
   * handler with one that lasts for one signal, so that a second thread's can kill the process.
   */
  @Test
  void aKernelRunsThroughOpenClDllOnThePlatformThatPackNames() throws Exception {
    Wine.withDrivers(project, "rusticl", "oclgrind").env("PACK_PLATFORM_INDEX", "0");
    String first = java("Doubling");
    project.env("PACK_PLATFORM_INDEX", "1");
    assertThat(first + java("Doubling")).contains("rusticl: [2, 4, 6]", "Oclgrind: [2, 4, 6]");
  }
}
