package pack.e2e.install;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.Started;
import pack.e2e.Wine;

/** Unpacks the zip, puts its bin folder on PATH, and runs pack on a Windows JDK under Wine. */
@Tag("slow")
class WineTest {
  private static final String ORPHAN =
      "stages: {A: {type: exec, with: {run: [./probe, tree, held]}}}";

  private static Wine wine;
  private static Path tools;
  private static Path home;
  @TempDir Path folder;

  @BeforeAll
  static void startWine(@TempDir Path shared) throws Exception {
    wine = Wine.in(shared);
    tools = shared;
    home = shared.resolve("Programme (x86) für alle");
    String install =
        """
        "$JAVA_HOME/bin/jar" xf "$0"/cli/dist/target/pack-*.zip && mv pack-* "$1"
        "$2" "$0/tests/windows/probe.c" -o probe.exe
        mkdir wine && wineserver -p60 && wine cmd /c exit
        """;
    wine.project(shared)
        .run("sh", "-ec", install, Project.CHECKOUT.toString(), home.toString(), Wine.GCC)
        .succeeds();
  }

  @AfterAll
  static void endWine() throws Exception {
    if (wine != null) {
      wine.end();
    }
  }

  private static Project under(Path root, Path... path) {
    return wine.project(root)
        .env(
            "WINEPATH",
            Stream.concat(Stream.of(home.resolve("bin")), Stream.of(path))
                .map(Wine::spell)
                .collect(joining(";")))
        .env("JAVA_HOME", Wine.spell(wine.jdk()))
        .env("LC_ALL", "C.UTF-8")
        .env("PACK_JAVA_OPTS", "-XX:-PrintWarnings");
  }

  private static Started start(Project project, String... arguments) throws Exception {
    var command = new ArrayList<>(List.of("wine", "cmd", "/c", "pack"));
    command.addAll(List.of(arguments));
    return project.start(command);
  }

  private static Result pack(Project project, String... arguments) throws Exception {
    return start(project, arguments).finish();
  }

  private Project withProbe() throws Exception {
    Files.copy(tools.resolve("probe.exe"), folder.resolve("probe.exe"));
    return under(folder, folder);
  }

  private static void assertTheOrphanHasEnded(Project project) throws Exception {
    project.run("wine", "probe.exe", "remove", "held").succeeds();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "portable"})
  void commandsGetTheirWordsExactlyAndAnEditIsSeen(String host) throws Exception {
    Project project =
        withProbe()
            .env("PACK_HOST", host)
            .write("via.cmd", "@probe %*\r\n")
            .write("Source.txt", "text")
            .pipeline(
                """
                vars: {who: 'you & "me" <x>'}
                stages:
                  List: {type: exec, with: {run: [probe, a b, 'q"q', 'e \\', "", '%OS%', '*', 'x\\"y']}}
                  Batch: {type: exec, with: {run: [./via, a b, a&b]}}
                  Line: {type: exec, with: {run: echo !who!}}
                  Shell: {type: exec, with: {shell: probe, run: 'say "$who"'}}
                  Lines: {type: exec, with: {run: "echo one\\necho two\\nexit 3"}}
                  Crash: {type: exec, with: {run: [probe, crash]}}
                  Copy: {type: exec, with: {run: 'copy source.txt out\\a >nul', inputs: SOURCE.TXT, outputs: 'out\\a'}}
                """);
    pack(project, "-k").exits(1);
    assertThat(project.log())
        .contains(
            "List: [a b][q\"q][e \\][][%OS%][*][x\\\"y]\n",
            "Batch: [a b][a&b]\n",
            "Line: you & \"me\" <x>\n",
            "Shell: [-c][say \"$who\"]\n",
            "Lines: one\nLines: two\nLines: ERROR: the command exited with code 3\n",
            "Crash: ERROR: the command crashed with 0xC0000005 (access violation)\n")
        .doesNotContain("\r");

    project.run(
        "sh", "-c", "cp -p Source.txt old && printf next > Source.txt && touch -r old Source.txt");
    pack(project, "--stages", "Copy").succeeds();
    assertThat(project.read("out/a")).isEqualTo("next");
  }

  @Test
  void globsTakeBackslashesDrivesAndAnyCase() throws Exception {
    Project project =
        under(folder.resolve("project"))
            .write("src/a.txt", "a")
            .write("src/deep/C.TXT", "c")
            .write("src/old/d.txt", "d")
            .write("../drive/e.txt", "e")
            .pipeline(
                """
                stages:
                  Each:
                    type: exec
                    eachFile: src\\**\\*.txt
                    with: {run: echo !stem!, inputs: ['${file}']}
                  Every: {type: exec, with: {run: 'echo x> out\\d\\x', inputs: 'src\\**\\*.txt', exclude: SRC/Old, outputs: 'out\\d\\'}}
                  Drive: {type: exec, with: {run: echo, inputs: 'Q:\\*.txt'}}
                """);
    Files.createSymbolicLink(wine.prefix().resolve("dosdevices/q:"), folder.resolve("drive"));
    pack(project, "--strict").succeeds();
    assertThat(project.log()).contains("Each: a\n", "Each: deep/C\n", "Each: old/d\n");

    pack(project.write("src/old/d.txt", "edited")).succeeds();
    assertThat(project.tasks("ran")).containsExactly("Each", "Each src/old/d.txt");
    pack(project.write("src/deep/C.TXT", "edited").write("../drive/e.txt", "edited")).succeeds();
    assertThat(project.tasks("ran"))
        .containsExactlyInAnyOrder("Each", "Each src/deep/C.TXT", "Every", "Drive");
  }

  @Test
  void aProgramThatIsNamedWithoutItsEndingIsAnInput() throws Exception {
    Project project =
        under(folder)
            .write("in", "")
            .write("tools/say.cmd", "@echo old\r\n")
            .pipeline(
                """
                stages:
                  A: {type: exec, with: {run: [tools/say], inputs: in}}
                  B: {type: exec, with: {run: ['tools\\say'], inputs: in}}
                """);
    pack(project).succeeds();
    pack(project.write("tools/say.cmd", "@echo new\r\n")).succeeds();
    assertThat(project.log()).contains("A: new\n", "B: new\n");
  }

  @Test
  void theStarterBuilds() throws Exception {
    Project project = under(folder);
    pack(project, "init").succeeds();
    pack(project, "--var", "greeting=Hi").succeeds();
    assertThat(project.read("out/greetings")).contains("Hi, world", "Hi, pack");
  }

  @Test
  void javaTestsGetTheirClassPathAndTheirText() throws Exception {
    Project project =
        under(folder)
            .write(
                "src/p/A.java", "package p; public interface A { String TEXT = \"é€\".strip(); }")
            .write(
                "tests/M.java",
                "public class M { public static void main(String[] a) { System.out.println(p.A.TEXT); } }")
            .write("tests/M.expect.yaml", "stdout: é€")
            .pipeline(
                """
                stages:
                  Compile: {type: javac, with: {sources: src, jar: out/a.jar}}
                  Test:
                    type: opencl-test
                    needs: Compile
                    with: {device: false, programs: tests, classpath: out/a.jar}
                """);
    pack(project).succeeds().prints("Tests: 1 passed");
  }

  @Test
  void aReservedNameIsAnError() throws Exception {
    Project project =
        under(folder).pipeline("stages: {A: {type: exec, with: {run: echo, outputs: out/aux.c}}}");
    assertThat(pack(project).all()).contains("\"aux.c\": it is reserved for a device");
    project.pipeline("stages: {'test:unit': {type: exec, with: {run: echo x> ran}}}");
    pack(project).exits(2).prints("pipeline.yaml:1:", "this name cannot be used here");
    assertThat(project.path("ran")).doesNotExist();
  }

  @Test
  void anOutputThatIsOpenIsNamedAndStaysUntilItIsClosed() throws Exception {
    Project project =
        withProbe()
            .write("in", "old")
            .pipeline(
                "stages: {A: {type: exec, with: {run: copy in made, inputs: in, outputs: made, cache: true}}}");
    pack(project).succeeds();
    Started reader = project.start(List.of("wine", "probe.exe", "hold", "made"));
    reader.await(() -> reader.printed().contains("holding"));
    pack(project.write("in", "new")).exits(1).prints("made", "Close the program that has it open");
    assertThat(project.read("made")).isEqualTo("old");
    project.run("wine", "taskkill", "/f", "/im", "probe.exe").succeeds();
    reader.finish();
    pack(project).succeeds();
    assertThat(project.read("made")).isEqualTo("new");

    pack(project.write("in", "old")).succeeds();
    assertThat(project.tasks("ran")).as("the cache has it").isEmpty();
    assertThat(project.read("made")).isEqualTo("old");
  }

  @Test
  void aTimeoutEndsAnOrphan() throws Exception {
    Project project = withProbe().pipeline(ORPHAN.replace("with:", "timeout: 5s, with:"));
    pack(project).exits(1).prints("A: ERROR: timed out after 5s");
    assertTheOrphanHasEnded(project);
  }

  @Test
  void theDeathOfPackEndsAnOrphan() throws Exception {
    Project project = withProbe().pipeline(ORPHAN);
    Started pack = start(project);
    pack.await(() -> Files.exists(project.path("held")));
    project.run("wine", "probe.exe", "remove", "held").exits(1);
    String pid = project.read(".pack/holder").replaceFirst("(?s).*process (\\d+).*", "$1");
    project.run("wine", "taskkill", "/f", "/pid", pid).succeeds();
    pack.finish();
    assertTheOrphanHasEnded(project);
  }

  @Test
  void aConsoleGetsColoursAndUtf8AndItsCtrlCEndsAnOrphan() throws Exception {
    Machine.needsProgram("script");
    Project project =
        withProbe()
            .env("TERM", "xterm")
            .env("NO_COLOR", "")
            .pipeline(
                """
                vars: {who: é€}
                stages:
                  Console: {type: exec, with: {run: [probe, console]}}
                  Line: {type: exec, needs: Console, with: {run: echo !who!}}
                  Orphan: {type: exec, needs: Line, with: {run: [./probe, tree, held]}}
                """);
    // Wine's cmd does not wait for pack after Ctrl-C, so the shell keeps the terminal open.
    String session = "trap : INT; wine cmd /c pack; until [ -e go ]; do sleep 0.1; done";
    Started pack =
        project.env("SHELL", "/bin/sh").start(List.of("script", "-qc", session, "/dev/null"));
    pack.await(() -> Files.exists(project.path("held")));
    pack.process().getOutputStream().write(3);
    pack.process().getOutputStream().flush();
    pack.await(() -> pack.printed().contains("Packing interrupted"));
    project.write("go", "");
    pack.finish().prints("code page 65001, colours on", "Line: é€", "\033[2mLine: Running");
    assertThat(project.log()).endsWith("Packing interrupted\n");
    assertTheOrphanHasEnded(project);
  }

  @Test
  void theShippedPipelineGivesTheLogAndTheJarsOfLinuxAndThenDoesNothing() throws Exception {
    Path twin = Machine.named("PACK_LINUX_JDK", "a JDK of the Windows one's version");
    var linux = new Project(folder.resolve("linux")).env("JAVA_HOME", twin.toString());
    linux.env("PACK_AOT", "off").pack("init", "--khronos").succeeds();
    linux.pack("--stages", "Compile", "--strict").succeeds();

    Project project = under(folder.resolve("windows"));
    pack(project, "init", "--khronos").succeeds();
    pack(project, "--stages", "Compile", "--strict").succeeds();
    assertThat(project.log()).isEqualTo(linux.log());
    assertThat(project.path("out/lib/OpenCL.jar")).exists();
    linux.run("diff", "-rq", "out", "../windows/out").succeeds();
    pack(project, "--stages", "Compile", "--strict").succeeds();
    assertThat(project.tasks("ran")).isEmpty();
  }

  @Test
  void theTutorialRunsOnEachOfThreePlatformsAndThenDoesNothing() throws Exception {
    Path compiler = Machine.named("PACK_WINDOWS_GCC", "gcc for Windows");
    String page = Files.readString(Project.CHECKOUT.resolve("docs/tutorial.md"));
    List<String> c = blocks(page, "c");
    Project project =
        Wine.withDrivers(under(folder, compiler.resolve("bin")), "pocl", "rusticl", "oclgrind")
            .write("gaps.cl", c.get(0))
            .write("gaps.c", c.get(1))
            .pipeline(String.join("", blocks(page, "yaml")))
            .env("CPATH", "include")
            .env("LIBRARY_PATH", ".");
    project
        .run(
            "sh",
            "-ec",
            """
            mkdir include && cp -r /usr/include/CL include
            { echo EXPORTS; grep -o 'cl[A-Z][A-Za-z]*' gaps.c | sort -u; } > OpenCL.def
            x86_64-w64-mingw32-dlltool -d OpenCL.def -D OpenCL.dll -l libOpenCL.a
            """)
        .succeeds();
    String vendors = "HKLM\\SOFTWARE\\Khronos\\OpenCL\\Vendors";
    project
        .run("wine", "reg", "add", vendors, "/v", "gone.dll", "/t", "REG_DWORD", "/d", "0")
        .succeeds();
    pack(project, "platforms")
        .succeeds()
        .prints("\"Portable Computing Language\"", "\"rusticl\"", "\"Oclgrind\"")
        .prints("gone.dll was not found");
    project.run("wine", "reg", "delete", vendors, "/f").succeeds();
    // Oclgrind is the host's library, so its report goes round the test's standard error.
    assertThat(pack(project).all()).containsOnlyOnce("Invalid read of size 4");
    assertThat(pack(project.write("gaps.cl", c.get(2))).succeeds().all()).doesNotContain("Invalid");
    assertThat(project.report().get("tests").findValuesAsText("status"))
        .containsExactly("passed", "passed", "passed");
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
  void submodulesAreClonedMovedAndTriedWithoutLinks() throws Exception {
    String git = "git() { command git -c user.name=t -c user.email=t@example.invalid \"$@\"; }\n";
    var origin = new Project(folder.resolve("origin")).write("file", "one");
    origin.run("sh", "-ec", git + "git init -qb main; git add -A; git commit -qm one").succeeds();
    Project project =
        under(folder.resolve("work")).pipeline("stages: {PullUpstream: {type: git-submodules}}");
    String pin =
        """
        git init -q
        for name in a b; do
          git config -f .gitmodules submodule.$name.path subreps/$name
          git config -f .gitmodules submodule.$name.url "Z:$0"
          git update-index --add --cacheinfo 160000,$(git -C "$0" rev-parse HEAD),subreps/$name
        done
        git add .gitmodules; git commit -qm all
        """;
    project.run("sh", "-ec", git + pin, origin.path("").toString()).succeeds();
    pack(project).succeeds();
    assertThat(project.read("subreps/a/file")).isEqualTo("one");
    origin.write("file", "two").run("sh", "-ec", git + "git commit -qam two").succeeds();
    pack(project, "--latest").succeeds();
    assertThat(project.read("subreps/a/file")).isEqualTo("two");

    origin.write("file", "three");
    origin.run("sh", "-ec", git + "git checkout -qb fix; git commit -qam three").succeeds();
    pack(project, "try", "a", "fix").succeeds().prints("out\\try\\a-fix");
    assertThat(project.read("out/try/a-fix/a/file")).isEqualTo("three");
    assertThat(project.read("out/try/a-fix/b/file")).isEqualTo("two");
    assertThat(project.path("out/try/a-fix/b/.git")).doesNotExist();
  }
}
