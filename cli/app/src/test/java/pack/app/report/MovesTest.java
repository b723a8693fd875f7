package pack.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

class MovesTest {
  @TempDir Path folder;

  private static final String PIPELINE =
      """
      stages:
        Pull: {type: exec, with: {run: "true"}}
        Build: {type: exec, with: {run: "test ! -e broken"}}
      """;

  private static String sh(Project project, String script) throws Exception {
    String git =
        "git() { command git -c user.name=t -c user.email=t@example.org -c init.defaultBranch=main \"$@\"; }; set -e; ";
    return project.run("sh", "-c", git + script).succeeds().out().strip();
  }

  private static String commit(Project project, String tree) throws Exception {
    return sh(project, "cd '" + tree + "'; git commit -q --allow-empty -m c; git rev-parse HEAD");
  }

  private Project withSubmodules() throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    sh(
        project,
        "git init -q; for s in sub obscure; do git init -q $s; git config -f .gitmodules submodule.$s.path $s; done");
    return project;
  }

  @Test
  void aRedRunNamesWhatMovedSinceTheLastGreenRunOfWhatFailed() throws Exception {
    var project = withSubmodules();
    String good = commit(project, "sub");
    commit(project, "obscure");
    project.pack().succeeds();
    String bad = commit(project, "sub");
    commit(project, "obscure");
    project.write("broken", "").pack("--stages", "Pull").succeeds();
    sh(project, "rm -r .pack");
    project
        .pack()
        .exits(1)
        .prints(
            "Moved since the last green run: sub "
                + good.substring(0, 10)
                + ".."
                + bad.substring(0, 10)
                + "\n  <b> of sub\n    from "
                + good,
            "Moved since the last green run: obscure",
            "its commits are gone");
    assertThat(project.read("logs/report.html")).contains(good + ".." + bad, "&lt;b&gt; of sub");
    assertThat(project.log()).doesNotContain(good);
    JsonNode kept = new ObjectMapper().readTree(project.read("logs/commits.json"));
    assertThat(kept.at("/green/submodules/sub").asText()).isEqualTo(good);
    assertThat(kept.at("/red/submodules/sub").asText()).isEqualTo(bad);

    sh(project, "rm broken");
    project.pack().succeeds();
    assertThat(project.write("broken", "").pack().exits(1).all()).doesNotContain("Moved");
  }

  @Test
  void aDamagedRecordIsMended() throws Exception {
    var project = withSubmodules();
    String good = commit(project, "sub");
    project.pack().succeeds();
    project
        .write("logs/commits.json", project.read("logs/commits.json").substring(0, 60))
        .pack()
        .succeeds();
    assertThat(project.read("logs/commits.json")).contains(good);
  }

  @Test
  void commitsAreThoseThatGitNamesHoweverItKeepsThem() throws Exception {
    var project = new Project(folder);
    sh(
        project,
        """
        git init -q main; git -C main commit -q --allow-empty -m c; git -C main worktree add -q ../linked
        git -C main pack-refs --all; cd linked; mkdir empty
        git init -q --object-format=sha256 'a #b'; git init -q --separate-git-dir ../apart detached
        git -C detached commit -q --allow-empty -m c; git -C detached checkout -q --detach
        for s in 'a #b' detached empty; do git config -f .gitmodules "submodule.$s.path" "$s"; done
        """);
    String sha256 = commit(project, "linked/a #b");
    JsonNode run =
        new Project(folder.resolve("linked"))
            .pipeline(PIPELINE)
            .pack()
            .succeeds()
            .report()
            .get("run");
    assertThat(run.get("commit").asText()).isEqualTo(sh(project, "git -C linked rev-parse HEAD"));
    assertThat(run.get("submodules"))
        .isEqualTo(
            new ObjectMapper()
                .valueToTree(
                    Map.of(
                        "a #b",
                        sha256,
                        "detached",
                        sh(project, "git -C linked/detached rev-parse HEAD"))));
  }
}
