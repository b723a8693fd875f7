package pack.stages.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import pack.api.BadSetting;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;
import pack.api.Work;

/** Runs a command as one task. */
public final class ExecStage implements Stage<ExecSettings> {
  @Override
  public String type() {
    return "exec";
  }

  @Override
  public Class<ExecSettings> settings() {
    return ExecSettings.class;
  }

  @Override
  public List<Step> plan(ExecSettings settings, Instance instance) {
    Task.Builder task = Task.unnamed().inPlace();
    if (settings.inputs().isEmpty()) {
      task.alwaysRuns("it declares no inputs");
    }
    for (String input : settings.inputs()) {
      if (input.isEmpty()) {
        throw new BadSetting("inputs", "an input is empty");
      }
      task.reads(Input.of(input));
    }
    for (String output : settings.outputs()) {
      if (output.contains("*")) {
        throw new BadSetting(
            "outputs",
            "an output cannot be a glob. Name each file, or their folder with a slash at the end.");
      }
      task.writes(new Output(output, output.endsWith("/")));
    }
    for (String name : settings.env().keySet()) {
      if (name.isEmpty() || name.contains("=")) {
        throw new BadSetting("env", "\"" + name + "\" cannot be the name of a variable");
      }
    }
    for (String name : new TreeSet<>(settings.watchEnv())) {
      String value = System.getenv(name);
      task.dependsOn("environment variable " + name, value == null ? "" : "=" + value);
    }
    if (settings.run() instanceof ExecSettings.Run.Shell) {
      // Any script that the line starts can read them, so each counts whether it is named or not.
      instance.vars().forEach((name, value) -> task.dependsOn("var " + name, value));
    }
    return List.of(task.does(work -> run(command(settings, instance), work)));
  }

  private static Command command(ExecSettings settings, Instance instance) {
    Path dir = instance.folders().resolve(settings.dir().orElse(""));
    Command command =
        switch (settings.run()) {
          case ExecSettings.Run.Arguments arguments -> Command.of(arguments.words(), dir);
          case ExecSettings.Run.Shell shell ->
              Command.of(List.of("/bin/sh", "-c", shell.line()), dir)
                  .withEnv(instance.vars())
                  .withEnv(Map.of("each", instance.name()));
        };
    return command.withEnv(settings.env());
  }

  private static Outcome run(Command command, Work work) throws IOException, InterruptedException {
    Exit exit = work.processes().run(command);
    return exit.succeeded() ? Outcome.success() : Outcome.failure("the command " + exit.describe());
  }
}
