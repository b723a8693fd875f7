package pack.e2e.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.upstream.Git;

/** The script of docs/nightly.md, over three nights of a local upstream. */
@Tag("slow")
class NightlyTest {
  @TempDir Path folder;

  @Test
  void eachMorningHasAReleaseWithNotesOrTheCause() throws Exception {
    Machine.needsProgram("git");
    Git upstream = Git.init(folder.resolve("upstream"));
    String pin = upstream.commit("core.xml", Tiny.REGISTRY);
    Project checkout = Tiny.in(folder.resolve("checkout"));
    Files.delete(checkout.path("subreps/spec/core.xml"));
    String pull = "  PullUpstream: {type: git-submodules}\n  ScrapXML:\n    after: PullUpstream\n";
    String shipped = Files.readString(Project.CHECKOUT.resolve("pipeline.yaml"));
    checkout
        .pipeline(
            checkout
                    .read("pipeline.yaml")
                    .replace("  ScrapXML:\n", pull)
                    .replace("vars: {", "vars: {notify: '', ")
                + shipped.substring(shipped.indexOf("  Notify:")))
        .script("pack", "#!/bin/sh\nexec \"$PACK\" \"$@\"\n");
    Git project = Git.init(checkout.path("."));
    project.declare("subreps/spec", "../upstream", pin);

    String manual = Files.readString(Project.CHECKOUT.resolve("docs/nightly.md"));
    int start = manual.indexOf("#!/bin/sh");
    String script = manual.substring(start, manual.indexOf("```", start));
    Project server =
        new Project(folder)
            .env("PACK", Project.HOME.resolve("bin/pack").toString())
            .script("nightly", script.replace("/srv/pack", "'" + folder + "'"));
    assertThat(server.run("./nightly").succeeds().all()).as("cron has nothing to mail").isEmpty();
    Path first = Files.readSymbolicLink(server.path("latest"));

    String tip = upstream.commit("core.xml", Tiny.REGISTRY.replace("Old", "New"));
    server.run("./nightly").succeeds();
    String notes = server.read("latest/NOTES.md");
    assertThat(notes)
        .contains("## Core since " + first, "toyOld", "toyNew")
        .doesNotContain("toyAdd");
    JsonNode manifest = new ObjectMapper().readTree(server.read("latest/manifest.json"));
    assertThat(manifest.at("/commit").asText()).isEqualTo(project.head());
    assertThat(manifest.at("/upstream/0/commit").asText()).isEqualTo(tip);
    assertThat(server.path("latest/pack-bindings-" + first + ".zip")).doesNotExist();

    String culprit = upstream.commit("core.xml", Tiny.REGISTRY.replace("</commands>", ""));
    upstream.commit("README", "Nothing reads this.");
    Result red = server.run("./nightly").exits(1);
    red.prints("subreps/spec/core.xml:", "failed: ScrapXML", "2 commits", "Change README");
    assertThat(red.out()).endsWith("\n" + culprit + "\n");
    assertThat(server.read("nights.log")).matches("(\\S+ passed\n){2}\\S+ failed\n");
    assertThat(server.read("latest/NOTES.md")).isEqualTo(notes);
  }
}
