package pack.stages.opencl.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Doc;
import pack.api.Folders;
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
    @Doc("A list of arguments; or a line for sh -c, which gets vars as environment variables.")
        RunSetting run,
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
        run, List.of(), Map.of(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  /** What it reads, as far as the pipeline file says: its inputs, and a program given by path. */
  public List<Input> reads(Folders folders) {
    var all = new ArrayList<Input>();
    inputs.forEach(input -> all.add(Input.of(input)));
    if (run instanceof RunSetting.Arguments(List<String> words) && words.getFirst().contains("/")) {
      all.add(Input.of(folders.resolve(dir.orElse("")).resolve(words.getFirst())).ifPresent());
    }
    return all;
  }

  public Case toCase(String name, Instance instance) throws IOException {
    Folders folders = instance.folders();
    Command command = run.command(List.of(), env, dir, instance);
    Optional<ExpectationFile> file =
        expectFile.map(path -> new ExpectationFile(folders.resolve(path), path));
    Expectation expectation =
        file.isPresent() ? file.get().read() : expect.orElse(Expectation.SUCCESS);
    if (expectation.compileError().isPresent()) {
      throw new PackException("the command \"" + name + "\" is not compiled: drop compileError");
    }
    var read = new ArrayList<Input>();
    if (!inputs.isEmpty()) {
      read.addAll(reads(folders));
      onPath(command.argv().getFirst()).ifPresent(program -> read.add(Input.of(program)));
      namedFiles(command.dir()).forEach(named -> read.add(Input.of(named).ifPresent()));
    }
    return new Case(name, new Case.Executable(command, Criteria.USUAL), expectation, file, read);
  }

  /** The files among its words, such as the script in {@code python3 check.py}. */
  private List<Path> namedFiles(Path folder) {
    List<String> words =
        switch (run) {
          case RunSetting.Arguments arguments -> arguments.words();
          case RunSetting.Line shell -> List.of(shell.line().split("[\\s;&|<>()'\"]+"));
        };
    return words.stream()
        .filter(word -> !word.contains("\0") && !word.matches("/(proc|sys|dev)/.*"))
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .toList();
  }

  /** A new interpreter may change a script's result. */
  private Optional<Path> onPath(String program) {
    return Stream.of(env.getOrDefault("PATH", System.getenv().getOrDefault("PATH", "")).split(":"))
        .filter(folder -> folder.startsWith("/") && !program.contains("/"))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
