import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pack.api.Checkup;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Fanout;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Resource;
import pack.api.SettingOption;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Subcommand;
import pack.api.Task;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.api.Work;
import pack.api.Workspace;
import picocli.CommandLine;

/** A plugin of all three kinds, which builds the released records by their constructors. */
@CommandLine.Command(name = "greeting")
public class Released implements Stage<Released.Settings>, Subcommand, Checkup {
  /** What to say to each file. */
  public record Settings(String greeting) {}

  @Override
  public String type() {
    return "released";
  }

  @Override
  public Class<Settings> settings() {
    return Settings.class;
  }

  @Override
  public List<SettingOption> options() {
    return List.of(new SettingOption("--greeting", "greeting", "WORD", "What to say."));
  }

  @Override
  public List<Step> plan(Settings settings, Instance given) {
    var instance =
        new Instance(
            given.stage(),
            given.name(),
            given.module(),
            given.modules(),
            given.vars(),
            given.folders());
    var input = new Input("in/*", false, false);
    Fanout.Join join =
        (_, _) ->
            Outcome.success()
                .withPlatforms(List.of(new TestPlatform("here", "", List.of(), List.of())));
    return List.of(
        new Fanout(
            "",
            List.of(input),
            List.of(Output.folder("out")),
            work ->
                new Fanout.Expansion(
                    work.files(input).stream()
                        .map(file -> greet(file, settings, instance))
                        .toList(),
                    join)));
  }

  private static Step greet(Path file, Settings settings, Instance instance) {
    String name = file.getFileName().toString();
    var output = new Output("out/" + name, false);
    return Task.named(name)
        .reads(Input.of(file))
        .writes(output)
        .holds(new Resource("voice", 1))
        .dependsOn("length", () -> Long.toString(Files.size(file)))
        .does(work -> {
          say(settings.greeting() + " " + name, work.output(output), work);
          work.log().line(instance.label() + " greeted " + name);
          return Outcome.success()
              .withTests(
                  List.of(new TestResult(name, "here", TestResult.Status.PASSED, 1, "", "", "")));
        });
  }

  private static void say(String text, Path to, Work work)
      throws IOException, InterruptedException {
    var command =
        new Command(
            List.of("printenv", "TEXT"),
            work.scratch(),
            Map.of("TEXT", text),
            Set.of(),
            Optional.of(to),
            Optional.empty());
    switch (work.processes().run(command, Duration.ofMinutes(5))) {
      case Exit.Code(int code) -> work.log().line("Code " + code);
      case Exit.Signal _, Exit.TimedOut _ -> throw new IOException("no exit code");
    }
  }

  @Override
  public int run(Workspace workspace) throws IOException {
    workspace.out().println(workspace.instances(Settings.class).getFirst().settings().greeting());
    return 0;
  }

  @Override
  public List<Finding> check(Workspace workspace) {
    return List.of(new Finding(Level.NOTE, "voice", "in good shape"));
  }
}
