package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pack.testkit.Project;
import pack.testkit.Result;

/** Red nights, and {@code pack bisect}. Each run of Check adds a line to a file outside. */
@Tag("slow")
class BisectTest extends InWorld {
  private static final String PIPELINE =
      """
      vars: {tally: "", word: broken}
      stages:
        Pull: {type: git-submodules, default: false}
        Check:
          type: exec
          needs: [Pull]
          with:
            run: echo check >>"$tally"; ! grep -r "$word" subreps/lib/xml && touch out/checked
            inputs: ["subreps/lib/xml/*.xml"]
            outputs: [out/checked]
        Tell:
          type: exec
          after: [Check]
          always: true
          with:
            run: echo tell >>"$tally"
      """;

  private Project pack;
  private Path lib;
  private Path tally;
  private String green;

  @BeforeEach
  void pinAGoodCommit() throws Exception {
    green = world.commit(library, "xml/api.xml", "fine");
    lib = world.declare(project, "subreps/lib", "../library", green, "shallow = true");
    pack = new Project(project).pipeline(PIPELINE);
    tally = world.root.resolve("tally");
  }

  private Result pack(String... arguments) throws IOException {
    Files.deleteIfExists(tally);
    return pack.pack(
        Stream.concat(Stream.of(arguments), Stream.of("--var", "tally=" + tally))
            .toArray(String[]::new));
  }

  /** Every file with its time, apart from the cache and git's own. */
  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(project)) {
      return all.filter(
              file -> Files.isRegularFile(file) && !file.toString().matches(".*/\\.(git|pack)/.*"))
          .map(file -> file + " " + file.toFile().lastModified())
          .sorted()
          .toList();
    }
  }

  @Test
  void aRedNightShowsItsCommitsAndBisectFindsTheOne() throws Exception {
    pack("--stages", "all").succeeds();
    world.emptyCommits(library, 20);
    world.commit(library, "xml/api.xml", "still fine");
    world.commit(library, "xml/notes.txt", "no input");
    String culprit = world.commit(library, "xml/new.xml", "broken");
    world.emptyCommits(library, 20);
    world.commit(library, "README", "no input");
    pack("--stages", "all", "--latest").exits(1).prints("44 commits", "Change README");
    World.write(lib.resolve("xml/api.xml"), "broken, and not committed");
    String state = world.state(lib);
    List<String> files = files();

    Result found = pack("bisect", "lib").succeeds();

    assertThat(found.out().lines().toList().getLast()).isEqualTo(culprit);
    assertThat(found.err()).contains("44 commits in all, 2 touching an input", "new.xml:broken");
    assertThat(Files.readAllLines(tally)).hasSize(4).containsOnly("check");
    assertThat(world.state(lib)).isEqualTo(state);
    assertThat(files()).isEqualTo(files);
  }

  @Test
  void theCopyLacksWhatTheSelectedTasksWroteAndHasTheRest() throws Exception {
    pack.write("build/mine", "")
        .pipeline(
            """
            vars: {tally: ""}
            stages:
              Pull: {type: git-submodules, default: false}
              Fetch: {type: exec, default: false, with: {run: touch got, outputs: [got]}}
              Build:
                type: exec
                after: [Pull, Fetch]
                with:
                  run: >-
                    test -e build/home || pwd >build/home;
                    pwd | cmp - build/home && ls build/mine got && ! grep -r broken subreps/lib/xml
                  inputs: [subreps/lib/xml]
                  outputs: [build/]
            """);
    String culprit = world.commit(library, "xml/api.xml", "broken");
    pack("--stages", "all", "--latest").exits(1);

    assertThat(pack("bisect", "lib", "--good", green).succeeds().out()).endsWith(culprit + "\n");
    assertThat(pack.path("build/home")).exists();
  }

  @Test
  void historyThatAShallowSubmoduleLacksIsFetched() throws Exception {
    world.git(library, "switch", "-q", "-c", "topic");
    String culprit = world.commit(library, "xml/topic.xml", "amiss");
    world.commit(library, "xml/more.xml", "fine");
    world.git(library, "switch", "-q", "main");
    world.commit(library, "xml/api.xml", "also fine");
    world.git(library, "merge", "-q", "--no-edit", "topic");
    pinTip();
    pack("--stages", "Pull").succeeds();

    Result found =
        pack("bisect", "subreps/lib", "--good", green, "--bad", "HEAD", "--var", "word=amiss");

    assertThat(found.succeeds().out()).endsWith("\n" + culprit + "\n");
    assertThat(world.git(lib, "rev-list", "--count", "--all")).isEqualTo("1");
    world.assertAt(lib, world.head(library));
  }

  @Test
  void aForkIsSearchedWithItsOwnChangesMergedIn() throws Exception {
    world.git(library, "switch", "-q", "-c", "custom");
    world.commit(library, "xml/ours.xml", "needed");
    world.git(library, "switch", "-q", "main");
    world.commit(library, "xml/api.xml", "fine, one");
    String fork =
        "with: {submodules: {subreps/lib: {branch: custom, merge: {url: ../library, branch: main}}}}";
    pack.pipeline(
        PIPELINE
            .replace("default: false", fork)
            .replace("touch out/checked", "cp subreps/lib/xml/ours.xml out/checked"));
    pack().succeeds();
    world.commit(library, "xml/api.xml", "fine, two");
    String culprit = world.commit(library, "xml/api.xml", "broken");
    world.commit(library, "xml/api.xml", "still broken");
    pack().exits(1);
    assertThat(pack("bisect", "lib").succeeds().out()).endsWith("\n" + culprit + "\n");
  }

  @Test
  void endsThatAreNotWhatTheyClaimAreNamed() throws Exception {
    pack("--stages", "all").succeeds();
    world.commit(library, "xml/api.xml", "broken");
    pack("bisect", "lib").exits(2).prints("no red run", "--bad");
    pack("bisect", "lib", "--bad", "HEAD").exits(1).prints("The bad end", "passes");
    pack("bisect", "lib", "--good", "main", "--bad", green)
        .exits(1)
        .prints("The good end", "fails");
    pack("bisect", "lib", "--bad", "mian").exits(2).prints("\"mian\" is not in");
    pack("bisect", "lib", "--bad", "main", "--stages", "Chek").exits(2).prints("Did you mean");
    pack("--stages", "all", "--var", "word=fine").exits(1);
    pack("bisect", "lib").exits(1).prints("was at the same commit");
  }

  @Test
  void aPlainRunAfterLatestSaysThatASubmoduleIsNotAtItsPin() throws Exception {
    pack.pipeline(PIPELINE.replace("needs: [Pull]", "after: [Pull]"));
    world.commit(library, "n", "4");
    String note = "subreps/lib is not at its pin";
    assertThat(pack("--stages", "all", "--latest").succeeds().all()).doesNotContain(note);
    pack().succeeds().prints(note);
    pack().succeeds().prints(note);
    world.git(project, "add", "subreps");
    assertThat(pack().succeeds().all()).doesNotContain(note);
  }
}
