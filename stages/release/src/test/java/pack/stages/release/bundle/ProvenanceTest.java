package pack.stages.release.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProvenanceTest {
  @TempDir Path root;

  private String git(String folder, String... arguments) throws Exception {
    var command = new ArrayList<>(List.of("git", "-c", "user.name=test", "-c", "user.email=t@t"));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    Process git = builder.directory(Files.createDirectories(root.resolve(folder)).toFile()).start();
    String printed = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(git.waitFor()).as(printed).isZero();
    return printed;
  }

  private String commit(String folder, String message) throws Exception {
    git(folder, "commit", "--allow-empty", "-m", message);
    return git(folder, "rev-parse", "HEAD");
  }

  private Provenance read() throws IOException {
    return Provenance.read(root, root.resolve("subreps"));
  }

  @Test
  void theVersionIsTheTagElseTheCommitElseZero() throws Exception {
    assertThat(read().version()).isEqualTo("0.0.0");
    git(".", "init");
    assertThat(read().version()).isEqualTo("0.0.0");
    String first = commit(".", "first");
    assertThat(read().version()).isEqualTo("0.0.0-" + first.substring(0, 12));
    git(".", "tag", "nightly");
    git(".", "tag", "v1.9");
    git(".", "tag", "v1.10-rc1");
    assertThat(read().version()).isEqualTo("1.10-rc1");
    git(".", "tag", "-a", "-m", "annotated", "release/v1.10");
    assertThat(read().version()).isEqualTo("1.10");
    String second = commit(".", "second");
    assertThat(read().version()).isEqualTo("0.0.0-" + second.substring(0, 12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--object-format=sha256", "--object-format=sha1"})
  void repositoriesThatJgitCannotReadGiveTheSameFacts(String format) throws Exception {
    var commits = new ArrayList<String>();
    for (String folder : List.of(".", "subreps/Docs")) {
      git(folder, "init", format);
      Files.writeString(root.resolve(folder + "/file"), "text");
      git(folder, "add", "file");
      git(folder, "update-index", "--split-index");
      commits.add(commit(folder, folder));
    }
    git(".", "tag", "-a", "-m", "annotated", "v2");

    assertThat(read())
        .isEqualTo(
            new Provenance(
                Optional.of(commits.getFirst()),
                Optional.of("2"),
                List.of(
                    new Provenance.Upstream(
                        "Docs", "clean", Optional.of(commits.getLast()), List.of()))));
    Files.writeString(root.resolve("subreps/Docs/file"), "edited");
    assertThat(read().upstream().getFirst().state()).isEqualTo("modified");
  }

  @Test
  void aLinkedWorktreeHasItsOwnCommit() throws Exception {
    git("main", "init");
    commit("main", "first");
    git("main", "worktree", "add", "../linked");
    String own = commit("linked", "second");
    assertThat(Provenance.read(root.resolve("linked"), root.resolve("none")).commit())
        .contains(own);
  }

  @Test
  void aForkMergeGivesBothParentsAlsoInAShallowClone() throws Exception {
    git("origin", "init", "-b", "main");
    commit("origin", "base");
    git("origin", "branch", "custom");
    String theirs = commit("origin", "upstream");
    git("origin", "switch", "custom");
    String ours = commit("origin", "fork");
    git("origin", "merge", "--no-edit", "main");
    String merge = git("origin", "rev-parse", "HEAD");
    git("subreps", "clone", "--depth=1", root.resolve("origin").toUri().toString(), "Docs");
    Files.createDirectories(root.resolve("subreps/Empty"));
    Files.createDirectories(root.resolve("subreps/Plain/xml"));
    assertThat(read().upstream())
        .containsExactly(
            new Provenance.Upstream("Docs", "clean", Optional.of(merge), List.of(ours, theirs)),
            new Provenance.Upstream("Empty", "empty", Optional.empty(), List.of()),
            new Provenance.Upstream("Plain", "unversioned", Optional.empty(), List.of()));

    Files.writeString(root.resolve("subreps/Docs/cl.xml"), "edited");
    git("subreps/Docs", "add", "cl.xml");
    assertThat(read().upstream().getFirst().state()).isEqualTo("modified");
  }
}
