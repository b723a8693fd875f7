package pack.stages.opencl.suite;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.Doc;
import pack.api.Input;
import pack.api.Instance;
import pack.api.PackException;
import pack.api.Shorthand;
import pack.api.Verbatim;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.ExpectationFile;
import pack.support.RunSetting;

/** An entry under {@code commands}. */
public record CommandSetting(
    @Doc("A list of arguments; or a line for the shell, which gets vars as environment variables.")
        RunSetting run,
    @Doc("The shell for a line, in place of the system's.") List<String> shell,
    @Doc("Files, folders and globs that it reads. With none, it always runs.") List<String> inputs,
    @Doc("Environment variables to set.") Map<String, String> env,
    @Doc("The working folder; by default that of the pipeline file.") Optional<String> dir,
    @Doc("What it should do; by default, exit with 0.") Optional<Expectation> expect,
    @Doc("A file that holds the expectation, which --update-expected can rewrite.")
        Optional<String> expectFile) {
  public CommandSetting {
    if (expect.isPresent() && expectFile.isPresent()) {
      throw new IllegalArgumentException("a command has expect or expectFile, not both");
    }
    check(inputs, env);
  }

  public static void check(List<String> inputs, Map<String, String> env) {
    if (inputs.contains("")) {
      throw new IllegalArgumentException("an input is empty");
    }
    Optional<String> fault = RunSetting.faultIn(env);
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
  }

  @Shorthand
  public static CommandSetting of(List<String> words) {
    return only(RunSetting.of(words));
  }

  @Shorthand
  public static CommandSetting of(Verbatim line) {
    return only(RunSetting.of(line));
  }

  private static CommandSetting only(RunSetting run) {
    return new CommandSetting(
        run, List.of(), List.of(), Map.of(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  public Command command(Instance instance) {
    return run.command(shell, env, dir, instance);
  }

  public Standalone test(String name, Instance instance) throws IOException {
    Optional<ExpectationFile> file =
        expectFile.map(path -> new ExpectationFile(instance.folders().resolve(path), path));
    Expectation expectation =
        file.isPresent() ? file.get().read() : expect.orElse(Expectation.SUCCESS);
    if (expectation.compileError().isPresent()) {
      throw new PackException("the command \"" + name + "\" is not compiled: drop compileError");
    }
    return new Standalone(
        name,
        new Standalone.Executable(command(instance)),
        expectation,
        file,
        inputs.stream().map(Input::of).toList());
  }
}
