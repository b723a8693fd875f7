package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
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
import pack.e2e.Result;

/** The programs of tests/windows, on a Windows JDK under Wine. */
@Tag("slow")
class WindowsTest {
  private static final String GCC = "x86_64-w64-mingw32-gcc";
  private static final Path JAVA =
      Path.of(System.getenv().getOrDefault("PACK_WINDOWS_JDK", ""), "bin/java.exe");

  private static Project project;

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    Machine.needs(Files.exists(JAVA), "a Windows JDK in PACK_WINDOWS_JDK");
    List.of("wine", GCC, "xvfb-run").forEach(Machine::needsProgram);
    Path wgl = Machine.upstream().resolve("OpenGL-Registry/xml/wgl.xml");
    project = new Project(folder).copy("modules/OpenCL", "modules/OpenGL");
    project.run("cp", "-r", Project.CHECKOUT.resolve("tests/windows") + "/.", ".").succeeds();
    project.pack("--var=wgl=" + wgl).succeeds();
    project
        .env("WINEPREFIX", project.path("wine").toString())
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=");
  }

  /** The prefix is this test's own, and has links that lead out of it. */
  @AfterAll
  static void endWine() throws Exception {
    if (project != null) {
      project.run("sh", "-c", "wineserver -k; rm -rf wine");
    }
  }

  private static String java(String... arguments) throws Exception {
    return run(arguments).succeeds().out().replace("\r", "");
  }

  private static Result run(String... arguments) throws Exception {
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
            JAVA.toString(),
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            "all.jar"));
    command.addAll(List.of(arguments));
    return project.run(command.toArray(String[]::new));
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

  @Test
  void aKernelRunsThroughOpenClDll() throws Exception {
    Path pocl = Path.of("/etc/OpenCL/vendors/pocl.icd");
    Machine.needs(Files.exists(pocl), "PoCL");
    project
        .write("vendors/pocl.icd", Files.readString(pocl))
        .env("OCL_ICD_VENDORS", project.path("vendors").toString());
    // Wine ends its threads with SIGQUIT, whose handler the host's PoCL has replaced.
    assertThat(run("Doubling").prints("[2, 4, 6]").exit()).isIn(0, 128 + 3);
  }
}
