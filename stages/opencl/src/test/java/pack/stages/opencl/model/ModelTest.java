package pack.stages.opencl.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/**
 * Compares incremental builds with clean ones over random histories. The property {@code
 * pack.steps} sets the length of the long one.
 */
class ModelTest {
  private static final int STEPS_PER_SEED = 100;
  private static final Pattern STALE = Pattern.compile("WARNING: (\\S+) may be stale");

  @TempDir Path scratch;

  @Test
  void anIncrementalBuildIsACleanBuild() throws Exception {
    history(1, 15);
    history(2, 15);
  }

  @Test
  @Tag("slow")
  void andStaysOneOverLongHistories() throws Exception {
    for (int seed = 0; seed < Integer.getInteger("pack.steps", 300) / STEPS_PER_SEED; seed++) {
      history(seed, STEPS_PER_SEED);
    }
  }

  private void history(int seed, int steps) throws Exception {
    var random = new Random(seed);
    Path root = scratch.resolve(seed + "/work");
    var world = new World(root, random, seed % 2 == 0);
    var project = new Project(root);
    var story = new ArrayList<String>();
    for (int step = 0; step < steps; step++) {
      story.add(world.change());
      switch (random.nextInt(8)) {
        case 0, 1 -> {
          String[] arguments = world.selection();
          story.add(String.join(" ", arguments));
          assertThat(project.pack(arguments).all()).doesNotContain("a bug in pack");
        }
        case 2 -> story.add(kill(project));
        case 3, 4 -> story.add("no run");
        default ->
            compare(
                project,
                "-j" + (1 + seed % 3),
                "seed %d, step %d, after %s".formatted(seed, step, story),
                random);
      }
      story.subList(0, Math.max(0, story.size() - 12)).clear();
    }
    project.run("rm", "-rf", root.getParent().toString()).succeeds();
  }

  /** The compiler copies the workspace as a kill would leave it, and that copy takes its place. */
  private static String kill(Project project) throws Exception {
    project.write("kill", "").pack("-j1");
    boolean killed = !Files.deleteIfExists(project.path("kill"));
    if (killed) {
      project
          .run(
              "sh",
              "-c",
              "rm -rf out .pack logs; for d in out .pack logs; do mv ../killed/$d .; done; rm -rf ../killed")
          .succeeds();
    }
    return killed ? "kill" : "run";
  }

  private static void compare(Project project, String jobs, String story, Random random)
      throws Exception {
    Result incremental = project.pack("-k", jobs);
    // What pack will not remove by itself, the developer deletes, as its warning says.
    for (int round = 0; round < 3 && STALE.matcher(incremental.log()).find(); round++) {
      for (MatchResult stale : STALE.matcher(incremental.log()).results().toList()) {
        project.run("rm", "-rf", stale.group(1)).succeeds();
      }
      incremental = project.pack("-k", jobs);
    }
    project
        .run(
            "sh",
            "-c",
            "rm -rf ../clean; mkdir ../clean; cp -a bin inc src *.in data pipeline.yaml ../clean")
        .succeeds();
    var fresh = new Project(project.path("../clean"));
    Result clean = fresh.pack("-k", "-j1");

    assertThat(incremental.log()).as(story).isEqualTo(clean.log());
    assertThat(incremental.exit()).as(story).isEqualTo(clean.exit());
    assertThat(outputs(project)).as(story).containsAllEntriesOf(outputs(fresh));
    // Once the files have settled, a run with nothing to do leaves a shortcut for the next step.
    if (random.nextBoolean()) {
      Thread.sleep(60);
      for (int round = random.nextInt(2); round < 2; round++) {
        assertThat(project.pack("-k", jobs).log()).as(story).isEqualTo(clean.log());
      }
    }
  }

  private static Map<String, String> outputs(Project project) throws IOException {
    var files = new TreeMap<String, String>();
    try (Stream<Path> all = Files.walk(project.path("out"))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(project.path("out/test"))) {
          files.put(project.path("").relativize(file).toString(), Files.readString(file));
        }
      }
    }
    return files;
  }
}
