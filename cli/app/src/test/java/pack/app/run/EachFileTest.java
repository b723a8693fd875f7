package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;

class EachFileTest {
  private static final String PIPELINE =
      """
      vars:
        flags: [-O0, "-DNAME=a b"]
      stages:
        Link:
          type: exec
          with: {run: "cc $(find out -name '*.o' | sort) -o out/prog", inputs: "out/**/*.o", outputs: out/prog}
        Objects:
          type: exec
          eachFile: src/**/*.c
          exclude: src/windows
          with:
            run: [cc, "${flags}", -MD, -MF, "out/${stem}.d", -c, "${file}", -o, "out/${stem}.o"]
            inputs: ["${file}"]
            outputs: ["out/${stem}.o"]
            depfile: out/${stem}.d
      """;

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeSources() throws IOException {
    project =
        new Project(folder)
            .write("src/main.c", "#include \"a #$b.h\"\nint main(void) { return N; }\n")
            .write("src/a #$b.h", "#define N 3\n")
            .write("src/sub/more.x.c", "#include \"../other.h\"\n")
            .write("src/other.h", "")
            .write("src/windows/w.c", "#error");
  }

  @Test
  void aHeaderEditCompilesJustTheFilesThatIncludeIt() throws Exception {
    assertThat(project.pipeline(PIPELINE).pack("--strict").succeeds().ran())
        .containsExactly("Objects", "Objects src/main.c", "Objects src/sub/more.x.c", "Link");
    assertThat(project.path("out/sub/more.x.o")).exists();
    project.write("src/a #$b.h", "#define N 4\n").pack("why").prints("input src/a #$b.h changed");
    assertThat(project.pack().succeeds().ran())
        .containsExactly("Objects", "Objects src/main.c", "Link");
    project.run("out/prog").exits(4);

    Files.delete(project.path("src/other.h"));
    project.pack().exits(1).prints("other.h");
    Files.delete(project.path("src/sub/more.x.c"));
    assertThat(project.pack("--strict").succeeds().ran()).containsExactly("Link");
    assertThat(project.path("out/sub/more.x.o")).doesNotExist();
    project.pack("clean").succeeds();
    assertThat(project.run("find", "out", "-type", "f").out()).isEmpty();
  }

  @Test
  void generatedFilesGetTasksAndAnyNameIsText() throws IOException {
    project
        .write("in/a*{b,c}.txt", "x")
        .write("in/aab.txt", "y")
        .pipeline(
            """
            stages:
              Copy:
                type: exec
                eachFile: out/gen/*.c
                with: {run: 'cp "$file" "out/$stem.copy"', inputs: "${file}", outputs: "out/${stem}.copy"}
              Gen:
                type: exec
                with: {run: 'cp in/aab.txt out/gen/made.c', inputs: in/aab.txt, outputs: out/gen/}
              Read:
                type: exec
                eachFile: in/*.txt
                with: {run: [cp, "${file}", "out/read/${stem}"], inputs: "${file}", outputs: "out/read/${stem}"}
            """);
    project.pack("-j1", "--strict").succeeds();
    assertThat(project.read("out/read/a*{b,c}")).isEqualTo("x");
    assertThat(project.read("out/made.copy")).isEqualTo("y");
    assertThat(project.write("in/aab.txt", "z").pack("--stages", "Read").succeeds().ran())
        .containsExactly("Read", "Read in/aab.txt");
  }

  @Test
  void itsOwnOutputsAreNotItsSources() throws IOException {
    project.pipeline(
        "stages: {A: {type: exec, eachFile: src/*.h, with: {run: [cp, '${file}', 'src/${stem}.g.h'], inputs: '${file}', outputs: 'src/${stem}.g.h'}}}");
    assertThat(project.pack().succeeds().ran()).hasSize(3);
    assertThat(project.pack().succeeds().ran()).isEmpty();
  }

  @Test
  void aToolMayBeBuiltBesideTheObjectsThatWaitForIt() throws IOException {
    project
        .write("tool/t.c", "t")
        .pipeline(
            """
            stages:
              Objects:
                type: exec
                eachFile: out/gen/*.c
                with: {run: [cp, "${file}", "out/${stem}.o"], inputs: "${file}", outputs: "out/${stem}.o"}
              Gen: {type: exec, with: {run: cat out/tool/*.o > out/gen/g.c, inputs: out/tool/*.o, outputs: out/gen/g.c}}
              Tool:
                type: exec
                eachFile: tool/*.c
                with: {run: [cp, "${file}", "out/tool/${stem}.o"], inputs: "${file}", outputs: "out/tool/${stem}.o"}
            """);
    project.pack("--strict").succeeds();
    assertThat(project.read("out/g.o")).isEqualTo("t");
  }

  @Test
  void outputsThatClashOrCloseACycleAreRefused() throws IOException {
    String stage =
        "  %s: {type: exec, %s, with: {run: 'touch out/$stem.o', inputs: '${file}', outputs: '%s'}}\n";
    String first = "stages:\n" + stage.formatted("C", "eachFile: src/*.c", "out/${stem}.o");
    project.write("src/main.s", "");
    project
        .pipeline(first + stage.formatted("S", "eachFile: src/*.s", "out/${stem}.o"))
        .pack()
        .exits(1)
        .prints("both write out/main.o");
    project
        .pipeline(first.replace("out/${stem}.o", "out/all.o"))
        .pack()
        .exits(2)
        .prints("Put ${stem} or ${file} into its name");
    project.pipeline(
        first.replace("eachFile", "needs: Early, eachFile")
            + "  Early: {type: exec, with: {run: 'true', inputs: out/*.o}}");
    project.pack().exits(1).prints("there is a cycle: C waits for Early");
  }

  @Test
  void aGeneratedHeaderThatOnlyTheDepfileShowsIsWaitedFor() throws IOException {
    project
        .write("in", "1")
        .write("out/config.h", "old")
        .pipeline(
            """
            stages:
              Use:
                type: exec
                with:
                  run: 'cp out/config.h out/use; echo "out/use: out/config.h" > out/use.d'
                  outputs: out/use
                  depfile: out/use.d
              Gen: {type: exec, with: {run: cp in out/config.h, inputs: in, outputs: out/config.h}}
            """);
    for (String text : List.of("1", "2")) {
      project.write("in", text).pack("-j1").succeeds();
      assertThat(project.read("out/use")).isEqualTo(text);
    }
    assertThat(project.pack().succeeds().ran()).isEmpty();
    project.pack("--stages", "Use").exits(1).prints("Add Gen to the needs of Use");
  }

  @Test
  void aHeaderThatChangesDuringTheFirstCompileLeavesItStale() throws IOException {
    project.pipeline(
        """
        stages:
          A:
            type: exec
            with:
              run: 'echo "a: other.h" > ../a.d; test -s other.h || echo edited > other.h'
              dir: src
              depfile: a.d
        """);
    project.pack().succeeds().prints("src/other.h changed while the task was running");
    assertThat(project.pack().succeeds().ran()).containsExactly("A");
    assertThat(project.pack().succeeds().ran()).isEmpty();
  }

  @Test
  void excludeTakesFilesAndWritersOutOfTheInputs() throws IOException {
    project.pipeline(
        """
        stages:
          Lint: {type: exec, with: {run: 'true', inputs: ., exclude: [out/**, "**/*.h"]}}
          Build: {type: exec, needs: Lint, with: {run: touch out/b/x, outputs: out/b/}}
        """);
    project.pack().succeeds();
    assertThat(project.write("src/other.h", "x").pack().ran()).containsExactly("Build");
    assertThat(project.write("src/main.c", "x").pack().ran()).containsExactly("Lint", "Build");
  }

  @Test
  void aListVarIsSplicedWhereItIsAWholeItem() throws IOException {
    String pipeline =
        """
        vars: {some: [a, "b c", "$${x}"], all: ["${some}", d], none: [], files: [src/main.c]}
        stages:
          A: {type: exec, with: {run: [printf, "<%s>", "${all}", "${none}"], inputs: "${files}"}}
          B: {type: exec, with: {run: 'echo "$all."'}}
        """;
    assertThat(project.pipeline(pipeline).pack().succeeds().log())
        .contains("<a><b c><${x}><d>", "a b c ${x} d.");
    assertThat(project.pack("--var", "some=x y", "--var", "some=z").succeeds().log())
        .contains("<x y><z><d>");
    assertThat(project.pack("--var", "some=").succeeds().log()).contains("A: <d>");
    project
        .pipeline(pipeline.replace("\"${none}\"", "\"-${none}\""))
        .pack()
        .exits(2)
        .prints("pipeline.yaml:3:", "the var \"none\" is a list");
  }

  @Test
  @DisabledIfEnvironmentVariable(named = "PACK_HOST", matches = "portable")
  void theSandboxRerunsAPassAndKeepsItFromUndeclaredOutputs() throws IOException {
    project.pipeline(PIPELINE).pack().succeeds();
    assertThat(project.pack("--sandbox").succeeds().ran()).hasSize(4);
    assertThat(project.pack().succeeds().ran()).isEmpty();
    assertThat(project.pack("--sandbox").succeeds().ran()).isEmpty();

    String gen =
        "  Gen: {type: exec, with: {run: touch out/config.h, inputs: src/other.h, outputs: out/config.h}}\n";
    project
        .write("src/other.h", "#include \"../out/config.h\"")
        .pipeline(PIPELINE + gen)
        .pack("--stages", "Gen")
        .succeeds();
    project.pack("--sandbox").exits(1).prints("under --sandbox", "out/config.h");
    project
        .pipeline(PIPELINE.replace("    eachFile", "    needs: Gen\n    eachFile") + gen)
        .pack("--sandbox")
        .succeeds();
  }

  @ParameterizedTest
  @CsvSource({
    "in/*.c,     out/debug/obj/${stem}.o, out/*/obj",
    "in/*.c,     out/${stem}/obj/x.o,     out/*/obj",
    "../ws/in/*.c, out/${file}.o,         out/**/*.o",
    "../src/m*.c, out/${file}.o,          out/**/*.o"
  })
  void aReaderWaitsForTheFilesOutputs(String sources, String output, String input)
      throws IOException {
    new Project(folder.resolve("ws"))
        .write("in/a.c", "")
        .pipeline(
            """
            stages:
              Link: {type: exec, with: {run: 'true', inputs: '%3$s'}}
              Objects: {type: exec, eachFile: '%1$s', with: {run: [touch, '%2$s'], outputs: '%2$s'}}
            """
                .formatted(sources, output, input))
        .pack("--stages", "Link", "--strict")
        .succeeds();
  }

  @Test
  void aListVarIsSplicedOutsideTheSettingsToo() throws IOException {
    project.pipeline(
        """
        vars: {first: [A, B], jars: [a.jar, b.jar]}
        modules: {App: {libraries: ["${jars}"]}}
        stages:
          C: {type: exec, needs: ["${first}"], with: {run: 'true'}}
          A: {type: exec, with: {run: 'true'}}
          B: {type: exec, with: {run: 'true'}}
        """);
    assertThat(project.pack("--stages", "C").succeeds().ran()).containsExactly("A", "B", "C");
  }
}
