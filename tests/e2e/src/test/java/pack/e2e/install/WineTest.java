package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.Shipped;
import pack.e2e.Started;

/** Runs bin/pack.cmd on a Windows JDK under Wine. */
@Tag("slow")
class WineTest {
  private static final String GCC = "x86_64-w64-mingw32-gcc";
  private static final Path JDK = Path.of(System.getenv().getOrDefault("PACK_WINDOWS_JDK", ""));

  /** Prints its arguments, crashes, or leaves an orphan that holds a file open and then waits. */
  private static final String PROBE =
      """
      #include <process.h>
      #include <stdio.h>
      #include <string.h>
      #include <windows.h>
      int main(int n, char **a) {
        if (!strcmp(a[1], "crash")) TerminateProcess(GetCurrentProcess(), 0xC0000005);
        if (!strcmp(a[1], "tree")) _spawnl(_P_WAIT, a[0], "probe", "middle", a[2], NULL), Sleep(-1);
        if (!strcmp(a[1], "middle")) return _spawnl(_P_DETACH, "probe.exe", "probe", "hold", a[2], NULL) < 0;
        if (!strcmp(a[1], "hold")) fopen(a[2], "w"), Sleep(-1);
        if (!strcmp(a[1], "remove")) return !DeleteFileA(a[2]);
        for (int i = 1; i < n; i++) printf("[%s]", a[i]);
        return 0;
      }
      """;

  private static Path home;
  @TempDir Path folder;

  @BeforeAll
  static void startWine(@TempDir Path shared) throws Exception {
    Machine.needs(Files.exists(JDK.resolve("bin/java.exe")), "a Windows JDK in PACK_WINDOWS_JDK");
    List.of("wine", GCC).forEach(Machine::needsProgram);
    home = shared;
    Project tools = under(shared).write("probe.c", PROBE);
    tools.run(GCC, "probe.c", "-o", "probe.exe").succeeds();
    tools.run("sh", "-c", "mkdir wine && wineserver -p60 && wine cmd /c exit").succeeds();
  }

  @AfterAll
  static void endWine() throws Exception {
    if (home != null) {
      under(home).run("wineserver", "-k");
    }
  }

  private static Project under(Path root) {
    return new Project(root)
        .env("WINEPREFIX", home.resolve("wine").toString())
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
        .env("WINEPATH", windows(root))
        .env("JAVA_HOME", windows(JDK))
        .env("PACK_JAVA_OPTS", "-XX:-PrintWarnings");
  }

  private static String windows(Path path) {
    return "Z:" + path.toString().replace('/', '\\');
  }

  private static Started start(Project project, String... arguments) throws Exception {
    var command =
        new ArrayList<>(
            List.of("wine", "cmd", "/c", windows(Project.HOME.resolve("bin/pack.cmd"))));
    command.addAll(List.of(arguments));
    return project.start(command);
  }

  private static Result pack(Project project, String... arguments) throws Exception {
    return start(project, arguments).finish();
  }

  private Project withProbe() throws Exception {
    Files.copy(home.resolve("probe.exe"), folder.resolve("probe.exe"));
    return under(folder);
  }

  @Test
  void commandsGetTheirWordsExactlyAndATimeoutEndsAnOrphan() throws Exception {
    Project project =
        withProbe()
            .write("via.cmd", "@probe %*\r\n")
            .write("Source.txt", "text")
            .pipeline(
                """
                vars: {who: 'you & "me" <x>'}
                stages:
                  List: {type: exec, with: {run: [probe, a b, 'q"q', 'e \\', "", '%OS%', '*', 'x\\"y']}}
                  Batch: {type: exec, with: {run: [./via, a b, a&b]}}
                  Line: {type: exec, with: {run: echo !who!}}
                  Lines: {type: exec, with: {run: "echo one\\necho two\\nexit 3"}}
                  Crash: {type: exec, with: {run: [probe, crash]}}
                  Slow: {type: exec, timeout: 5s, with: {run: [./probe, tree, held]}}
                  Copy: {type: exec, with: {run: 'copy source.txt out\\a >nul', inputs: SOURCE.TXT, outputs: 'out\\a'}}
                """);
    pack(project, "-k").exits(1);
    assertThat(project.log())
        .contains(
            "List: [a b][q\"q][e \\][][%OS%][*][x\\\"y]\n",
            "Batch: [a b][a&b]\n",
            "Line: you & \"me\" <x>\n",
            "Lines: one\nLines: two\nLines: ERROR: the command exited with code 3\n",
            "Crash: ERROR: the command crashed with 0xC0000005 (access violation)\n",
            "Slow: ERROR: timed out after 5s\n")
        .doesNotContain("\r");
    project.run("wine", "probe.exe", "remove", "held").succeeds();

    project.run(
        "sh", "-c", "cp -p Source.txt old && printf next > Source.txt && touch -r old Source.txt");
    pack(project, "--stages", "Copy").succeeds();
    assertThat(project.read("out/a")).isEqualTo("next");

    project.pipeline("stages: {A: {type: exec, with: {run: echo, outputs: out/aux.c}}}");
    assertThat(pack(project).all()).contains("\"aux.c\": it is reserved for a device");
  }

  @Test
  void theDeathOfPackEndsAnOrphan() throws Exception {
    Project project =
        withProbe().pipeline("stages: {A: {type: exec, with: {run: [./probe, tree, held]}}}");
    Started pack = start(project);
    pack.await(() -> Files.exists(project.path("held")));
    project.run("wine", "probe.exe", "remove", "held").exits(1);
    String pid = project.read(".pack/holder").replaceFirst("(?s).*process (\\d+).*", "$1");
    project.run("wine", "taskkill", "/f", "/pid", pid).succeeds();
    pack.finish();
    project.run("wine", "probe.exe", "remove", "held").succeeds();
  }

  @Test
  void theShippedPipelineGivesTheLogOfLinuxAndThenDoesNothing() throws Exception {
    Project project = under(folder);
    project.pack("init", "--khronos").succeeds();
    pack(project, "--stages", "Compile", "--strict").succeeds();
    assertThat(project.log()).isEqualTo(Shipped.project().log());
    pack(project, "--stages", "Compile", "--strict").succeeds();
    assertThat(project.tasks("ran")).isEmpty();
  }

  @Test
  void theTutorialPassesOnEachPlatformAndThenDoesNothing() throws Exception {
    Path compiler = Path.of(System.getenv().getOrDefault("PACK_WINDOWS_GCC", ""));
    Machine.needs(
        Files.exists(compiler.resolve("bin/cc.exe")), "gcc for Windows in PACK_WINDOWS_GCC");
    String page = Files.readString(Project.CHECKOUT.resolve("docs/tutorial.md"));
    List<String> c = blocks(page, "c");
    Project project =
        under(folder)
            .write("gaps.c", c.get(1))
            .write("gaps.cl", c.get(2))
            .pipeline(String.join("", blocks(page, "yaml")))
            .env("WINEPATH", windows(compiler.resolve("bin")))
            .env("CPATH", "include")
            .env("LIBRARY_PATH", ".");
    project
        .run(
            "sh",
            "-ec",
            """
            mkdir include && ln -s /usr/include/CL include
            { echo EXPORTS; grep -o 'cl[A-Z][A-Za-z]*' gaps.c | sort -u; } > OpenCL.def
            x86_64-w64-mingw32-dlltool -d OpenCL.def -D OpenCL.dll -l libOpenCL.a
            """)
        .succeeds();
    List<String> platforms =
        pack(project, "platforms")
            .succeeds()
            .out()
            .lines()
            .filter(line -> line.startsWith("Platform ") && !line.endsWith("has no devices"))
            .toList();
    assertThat(platforms).anyMatch(line -> line.contains("Portable Computing Language"));
    pack(project).succeeds();
    assertThat(project.report().get("tests"))
        .hasSameSizeAs(platforms)
        .allMatch(test -> test.get("status").asText().equals("passed"));
    pack(project).succeeds();
    assertThat(project.tasks("ran")).isEmpty();
  }

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @Test
  void pullUpstreamClonesAndMovesASubmodule() throws Exception {
    String git = "git() { command git -c user.name=t -c user.email=t@example.invalid \"$@\"; }\n";
    var origin = new Project(folder.resolve("origin")).write("file", "one");
    origin.run("sh", "-ec", git + "git init -qb main; git add -A; git commit -qm one").succeeds();
    Project project =
        under(folder.resolve("work"))
            .write(
                ".gitmodules", "[submodule \"sub\"]\npath = sub\nurl = Z:" + origin.path("") + "\n")
            .pipeline("stages: {PullUpstream: {type: git-submodules}}");
    String pin = "git update-index --add --cacheinfo 160000,$(git -C ../origin rev-parse HEAD),sub";
    project
        .run("sh", "-ec", git + "git init -q; git add -A; " + pin + "; git commit -qm all")
        .succeeds();
    pack(project).succeeds();
    assertThat(project.read("sub/file")).isEqualTo("one");
    origin.write("file", "two").run("sh", "-ec", git + "git commit -qam two").succeeds();
    pack(project, "--latest").succeeds();
    assertThat(project.read("sub/file")).isEqualTo("two");
  }
}
