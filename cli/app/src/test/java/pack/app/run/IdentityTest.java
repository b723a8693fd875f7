package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.testkit.Project;

class IdentityTest {
  private static final String PIPELINE =
      """
      stages:
        Use: {type: exec, with: {run: 'cat %1$s > result', inputs: ['%1$s'], outputs: result}}
        Gen: {type: exec, with: {run: cp in out/gen/config.h, inputs: in, outputs: out/gen/config.h}}
      """;

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void makeLinks() throws Exception {
    project = new Project(folder.resolve("real")).write("in", "1");
    project
        .run(
            "sh",
            "-c",
            "mkdir -p inc out/gen/sub; ln -s ../out/gen/config.h inc/config.h; ln -s inc/config.h hop;"
                + " ln -s out/gen gen; ln -s out/gen/sub sub; ln -s real ../alias")
        .succeeds();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "inc/config.h",
        "inc/*.h",
        "hop",
        "gen/config.h",
        "g*/*.h",
        "sub/../config.h",
        "../alias/out/gen/config.h",
        "../rea?/out/gen/*.h",
        "FOLDER/alias/out/gen/config.h"
      })
  void aReaderWaitsForTheWriterHoweverItSpellsTheFile(String input) throws IOException {
    project.pipeline(PIPELINE.formatted(input.replace("FOLDER", folder.toString())));
    for (String text : List.of("1", "2")) {
      project.write("in", text).pack("why").prints("Use: would run");
      new Project(folder.resolve("alias")).pack("-j1", "--strict").succeeds();
      assertThat(project.read("result")).isEqualTo(text);
    }
    assertThat(project.pack().succeeds().ran()).isEmpty();
  }

  @Test
  void aWriterThatOnlyTheDiskShowsMustBeInTheRunAndBlocksIfItFails() throws IOException {
    project.pipeline(PIPELINE.formatted("hop")).pack().succeeds();
    project.pack("--stages", "Use").exits(1).prints("Add Gen to the needs of Use");
    project.pack("--stages", "Use", "--only").succeeds();
    project.pack("--skip", "Gen").succeeds();
    Files.delete(project.path("in"));
    assertThat(project.pack("-k", "-j1").exits(1).tasks("blocked")).containsExactly("Use");
    project
        .write("in", "")
        .pipeline(PIPELINE.formatted("hop").replace("Gen: {", "Gen: {needs: Use, "));
    project.pack().exits(1).prints("there is a cycle: it reads out/gen/config.h");
  }

  @Test
  void twoSpellingsOfOneOutputClash() throws IOException {
    project.pipeline(PIPELINE.formatted("in").replace("outputs: result", "outputs: gen/config.h"));
    project.pack().exits(2).prints("Use and Gen both write out/gen/config.h");
  }

  @Test
  void aLinkIsAnOutputWhereverItLeads() throws Exception {
    project.pipeline(
        "stages: {A: {type: exec, with: {run: 'ln -s /not/here/$(cat in) out/lib', inputs: in, outputs: out/lib}}}");
    project.pack().succeeds();
    assertThat(project.pack().succeeds().ran()).isEmpty();
    project.run("ln", "-sf", "/not/here/either", "out/lib").succeeds();
    project.pack("why").prints("output out/lib was edited");
    project.write("in", "2").pack().succeeds();
    assertThat(Files.readSymbolicLink(project.path("out/lib"))).hasFileName("2");
  }

  @Test
  void aFolderWithoutItsSlashWorksUnlessAReaderWouldMissIt() throws IOException {
    String make =
        "  Gen: {type: exec, with: {run: 'mkdir -p out/made; cp in out/made/x.c', inputs: in, outputs: out/made}}\n";
    project.pipeline("stages:\n" + make).pack("--strict").succeeds();
    project.write("in", "2").pack("--strict").succeeds();
    project.pipeline(
        "stages:\n  Lint: {type: exec, with: {run: 'true', inputs: '**/*.y'}}\n" + make);
    project.pack().succeeds();
    project.pipeline(
        "stages:\n  Use: {type: exec, with: {run: 'true', inputs: 'out/**/*.c'}}\n" + make);
    project.pack().exits(1).prints("Declare it as out/made/, so that Use waits for it");
    project.pack("clean").succeeds();
    assertThat(project.path("out/made")).doesNotExist();
  }

  @Test
  void theProgramIsAnInputWhereverPathFindsIt() throws IOException {
    String use =
        "  Use: {type: exec, with: {run: [tool], env: {PATH: 'out/bin:bin:/usr/bin:/bin'}, inputs: in, outputs: said}}\n";
    project
        .script("bin/tool", "#!/bin/sh\necho one > said\n")
        .pipeline("stages:\n" + use)
        .pack()
        .succeeds();
    project
        .script("bin/tool", "#!/bin/sh\necho two > said\n")
        .pack("why")
        .prints("input bin/tool changed");
    project.script("tool.in", "#!/bin/sh\necho built > said\n");
    project.pipeline(
        "stages:\n"
            + use
            + "  Tool: {type: exec, with: {run: cp tool.in out/bin/tool, inputs: tool.in, outputs: out/bin/tool}}");
    project.pack("--stages", "Use").succeeds();
    assertThat(project.read("said")).isEqualTo("built\n");
  }

  @Test
  void aStageMayInstallOverTheProgramThatAnEarlierOneRan() throws IOException {
    project
        .script("bin/tool", "#!/bin/sh\n")
        .pipeline(
            """
            stages:
              Use: {type: exec, with: {run: [tool], env: {PATH: bin}, inputs: in}}
              Install: {type: exec, needs: Use, with: {run: cp /bin/true bin/tool, outputs: bin/tool}}
            """);
    project.pack("--stages", "Use").succeeds();
    project.pack().succeeds();
  }
}
