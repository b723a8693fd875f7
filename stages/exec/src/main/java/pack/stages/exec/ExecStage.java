package pack.stages.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import pack.api.BadSetting;
import pack.api.Caching;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;
import pack.api.Value;
import pack.api.Work;
import pack.support.RunSetting;
import pack.support.Slashes;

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
  public Caching caching(ExecSettings settings) {
    return settings.cache() ? Caching.SHARED : Caching.NONE;
  }

  @Override
  public List<Step> plan(ExecSettings settings, Instance instance) {
    Task.Builder task = Task.unnamed().inPlace();
    if (settings.fresh()) {
      task.fresh();
    }
    Command command =
        settings.run().command(settings.shell(), settings.env(), settings.dir(), instance);
    if (settings.inputs().isEmpty() && settings.depfile().isEmpty()) {
      task.alwaysRuns("it declares no inputs");
    } else {
      task.confinable();
    }
    if (settings.exclude().contains("")) {
      throw new BadSetting("exclude", "a glob is empty");
    }
    for (String input : settings.inputs()) {
      if (input.isEmpty()) {
        throw new BadSetting("inputs", "an input is empty");
      }
      task.reads(
          settings.exclude().isEmpty()
              ? Input.of(input)
              : Input.of(input).excluding(settings.exclude()));
    }
    if (command.line().isEmpty() || !settings.shell().isEmpty()) {
      task.reads(Input.programOf(command));
    }
    settings.depfile().ifPresent(depfile -> declare(depfile, settings.outputs(), task, instance));
    String root = Slashes.of(instance.folders().root());
    if (settings.depfile().isPresent() && spellsOut(root, command, settings)) {
      // What a depfile lists in the workspace is noted relative to it. In a copy of the workspace,
      // this command would read the original's files, and not those.
      task.dependsOn("the workspace's own path", root);
    }
    for (String output : settings.outputs()) {
      if (isGlob(output, instance)) {
        throw new BadSetting(
            "outputs",
            "an output cannot be a glob. Name each file, or their folder with a slash at the end.");
      }
      task.writes(new Output(output, isFolder(output)));
    }
    Optional<String> fault = RunSetting.faultIn(settings.env());
    if (fault.isPresent()) {
      throw new BadSetting("env", fault.get());
    }
    for (String name : new TreeSet<>(settings.watchEnv())) {
      task.dependsOn("environment variable " + name, new Value.Variable(name));
    }
    if (settings.run() instanceof RunSetting.Line) {
      // Any script that the line starts can read them, so each counts whether it is named or not.
      instance.vars().forEach((name, value) -> task.dependsOn("var " + name, value));
    }
    return List.of(task.does(work -> run(command, settings.depfile(), instance.folders(), work)));
  }

  private static boolean spellsOut(String root, Command command, ExecSettings settings) {
    var words = new ArrayList<>(command.argv());
    words.addAll(command.env().values());
    settings.dir().ifPresent(words::add);
    settings.watchEnv().forEach(name -> words.add(new Value.Variable(name).get()));
    // Windows has several spellings for a path, and a needless match costs only sharing.
    String text = Slashes.of(String.join("\0", words));
    return text.toLowerCase(Locale.ROOT).contains(root.toLowerCase(Locale.ROOT));
  }

  private static boolean isFolder(String path) {
    return Slashes.of(path).endsWith("/");
  }

  /** A star that comes from the name of an {@code eachFile} source is text. */
  private static boolean isGlob(String path, Instance instance) {
    Map<String, String> vars = instance.vars();
    return path.contains("*")
        && path.replace(vars.getOrDefault("file", ""), "")
            .replace(vars.getOrDefault("stem", ""), "")
            .contains("*");
  }

  /** A depfile is an output, whether or not it is listed as one. */
  private static void declare(
      String depfile, List<String> outputs, Task.Builder task, Instance instance) {
    Folders folders = instance.folders();
    if (depfile.isEmpty() || isFolder(depfile) || isGlob(depfile, instance)) {
      throw new BadSetting("depfile", "this must name one file");
    }
    task.reportsReads();
    if (outputs.stream().map(folders::resolve).noneMatch(folders.resolve(depfile)::startsWith)) {
      task.writes(Output.file(depfile));
    }
  }

  private static Outcome run(Command command, Optional<String> depfile, Folders folders, Work work)
      throws IOException, InterruptedException {
    Exit exit = work.processes().run(command);
    if (!exit.succeeded()) {
      return Outcome.failure("the command " + exit.describe());
    }
    if (depfile.isPresent()) {
      Path file = folders.root().resolve(depfile.get());
      if (!Files.exists(file)) {
        return Outcome.failure("it ended well but did not write its depfile " + depfile.get());
      }
      work.hasRead(Depfile.read(file, depfile.get()).stream().map(command.dir()::resolve).toList());
    }
    return Outcome.success();
  }
}
