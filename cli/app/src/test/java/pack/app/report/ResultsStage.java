package pack.app.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.api.Fanout;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.Work;
import pack.testkit.Project;

/**
 * A stage that gives the results in the file {@code results}. Each line is a name, a platform and a
 * status, and then a standing and a time if they matter. While the file {@code filter} exists, the
 * run counts as filtered, and the file {@code driver} holds a driver's version.
 */
public final class ResultsStage implements Stage<ResultsStage.Settings> {
  /** There are none. */
  public record Settings() {}

  static Project project(Path folder, String... lines) throws IOException {
    return new Project(folder)
        .pipeline("stages: {Test: {type: results}}\n")
        .write("driver", "1.0")
        .write("results", String.join("\n", lines));
  }

  @Override
  public String type() {
    return "results";
  }

  @Override
  public Class<Settings> settings() {
    return Settings.class;
  }

  @Override
  public List<Step> plan(Settings settings, Instance instance) {
    Path root = instance.folders().root();
    return List.of(
        new Fanout(
            "",
            List.of(),
            List.of(),
            _ -> {
              List<Step> tasks = new ArrayList<>();
              for (String line : Files.readAllLines(root.resolve("results"))) {
                String[] words = line.split(" ", -1);
                tasks.add(
                    Task.named(words[0] + " " + words[1])
                        .reads(Input.of("driver"))
                        .dependsOn("line", line)
                        .does(work -> run(words, work)));
              }
              var version =
                  new TestPlatform.Detail(
                      "CL_DRIVER_VERSION", Files.readString(root.resolve("driver")));
              var platform =
                  new TestPlatform(
                      "P", "", List.of(), List.of(new TestPlatform.Device("D", List.of(version))));
              return new Fanout.Expansion(
                  tasks,
                  (_, _) -> Outcome.success().withPlatforms(List.of(platform)),
                  Files.exists(root.resolve("filter")));
            }));
  }

  private static Outcome run(String[] words, Work work) {
    TestResult test =
        TestResult.of(words[0], words[1], TestResult.Status.valueOf(words[2]))
            .withStanding(words.length > 3 ? Standing.valueOf(words[3]) : Standing.PLAIN)
            .withMs(words.length > 4 ? Long.parseLong(words[4]) : 1)
            .withOutput("output of " + words[0]);
    if (test.status() != TestResult.Status.PASSED || test.standing() != Standing.PLAIN) {
      test = test.withReason("reason of " + words[0]).withRerun("pack exec --test " + words[0]);
    }
    work.log().line("Executing " + words[0]);
    boolean fails =
        test.standing() == Standing.FIXED
            || (test.status().isFailure() && test.standing() == Standing.PLAIN);
    return (fails ? Outcome.failure(words[0] + " did not pass") : Outcome.success())
        .withTests(List.of(test));
  }
}
