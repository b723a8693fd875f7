package pack.stages.exec;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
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
import pack.support.RunSetting;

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
    Optional<String> fault = RunSetting.faultIn(settings.env());
    if (fault.isPresent()) {
      throw new BadSetting("env", fault.get());
    }
    for (String name : new TreeSet<>(settings.watchEnv())) {
      String value = System.getenv(name);
      task.dependsOn("environment variable " + name, value == null ? "" : "=" + value);
    }
    if (settings.run() instanceof RunSetting.Line) {
      // Any script that the line starts can read them, so each counts whether it is named or not.
      instance.vars().forEach((name, value) -> task.dependsOn("var " + name, value));
    }
    return List.of(
        task.does(work ->
            run(
                settings.run().command(List.of(), settings.env(), settings.dir(), instance),
                work)));
  }

  private static Outcome run(Command command, Work work) throws IOException, InterruptedException {
    Exit exit = work.processes().run(command);
    return exit.succeeded() ? Outcome.success() : Outcome.failure("the command " + exit.describe());
  }
}
