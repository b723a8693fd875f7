package pack.stages.opencl.suite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Doc;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.support.RunSetting;

/** An entry under {@code suites}: a program with many tests, each of which is a row. */
public record SuiteSetting(
    @Doc("A program or a CSV list of the Khronos conformance suite, then any arguments.")
        List<String> cts,
    @Doc("A googletest program, then any arguments.") List<String> gtest,
    @Doc("A command that prints the name of one test on each line.") Optional<RunSetting> list,
    @Doc("The command that runs the test ${test}; or, with no list, all of the suite.")
        Optional<RunSetting> run,
    @Doc("The format of the file that run writes at ${results}.") Optional<Format> results,
    @Doc("The shell for a line, in place of the system's.") List<String> shell,
    @Doc("Files, folders and globs that it reads. With none, it always runs.") List<String> inputs,
    @Doc("Environment variables to set.") Map<String, String> env,
    @Doc("The working folder; by default that of the pipeline file, or of a cts program.")
        Optional<String> dir,
    @Doc("The time for one test, or for all of a suite with no list, in place of the stage's.")
        Optional<Duration> timeout) {
  public static final String TEST = "test";
  public static final String RESULTS = "results";

  /** A format of results files. */
  public enum Format {
    JUNIT
  }

  public SuiteSetting {
    CommandSetting.check(inputs, env);
    if ((cts.isEmpty() ? 0 : 1) + (gtest.isEmpty() ? 0 : 1) + (run.isEmpty() ? 0 : 1) != 1) {
      throw new IllegalArgumentException("a suite has exactly one of cts, gtest and run");
    }
    if (run.isEmpty() && (list.isPresent() || results.isPresent())) {
      throw new IllegalArgumentException(
          "list and results go with run. cts and gtest need neither.");
    }
    if (run.isPresent() && list.isEmpty() && results.isEmpty()) {
      throw new IllegalArgumentException(
          "a suite with run needs list, or results: junit. A single test goes under commands.");
    }
    if (run.orElse(null) instanceof RunSetting.Arguments(List<String> words)) {
      if (list.isEmpty() && has(words, TEST)) {
        throw new IllegalArgumentException("${test} has a value only in a suite with a list");
      }
      if (results.isEmpty() && has(words, RESULTS)) {
        throw new IllegalArgumentException("${results} has a value only with results: junit");
      }
    }
  }

  private static boolean has(List<String> words, String placeholder) {
    return words.stream().anyMatch(word -> word.contains("${" + placeholder + "}"));
  }

  /** Gives {@code run} its test or its results file, in its arguments and as variables. */
  public static Command filled(Command run, Map<String, String> values) {
    if (run.line().isPresent()) {
      return run.withEnv(values);
    }
    // In one pass, so that a test's name is never read for placeholders itself.
    Pattern placeholder = Pattern.compile("\\$\\{(" + TEST + "|" + RESULTS + ")}");
    var argv = new ArrayList<String>();
    for (String word : run.argv()) {
      argv.add(
          placeholder
              .matcher(word)
              .replaceAll(
                  use -> Matcher.quoteReplacement(values.getOrDefault(use.group(1), use.group()))));
    }
    return run.withArgv(argv).withEnv(values);
  }

  public Command command(RunSetting words, Instance instance) {
    return words.command(shell, env, dir, instance);
  }

  /** The program of {@code gtest} or {@code cts}, which is relative to the pipeline file. */
  public Path program(Folders folders) {
    return folders.resolve((cts.isEmpty() ? gtest : cts).getFirst());
  }

  /** What follows that program. */
  public List<String> arguments() {
    List<String> words = cts.isEmpty() ? gtest : cts;
    return words.subList(1, words.size());
  }

  public boolean isCsv() {
    return !cts.isEmpty() && cts.getFirst().toLowerCase(Locale.ROOT).endsWith(".csv");
  }

  /** Starts a program by a relative path, which keeps the workspace's place out of the logs. */
  public Command starting(Path program, Folders folders) {
    Path usual = cts.isEmpty() ? folders.root() : requireNonNull(program.getParent());
    Path folder = dir.map(folders::resolve).orElse(usual);
    String path =
        program.startsWith(folder) ? "./" + folder.relativize(program) : program.toString();
    return Command.of(List.of(path), folder).withEnv(env);
  }

  /** Its commands, as far as the pipeline file says. */
  public List<Command> commands(Instance instance) {
    if (run.isEmpty()) {
      Folders folders = instance.folders();
      return List.of(starting(program(folders), folders).withArguments(arguments()));
    }
    return Stream.concat(list.stream(), run.stream())
        .map(words -> command(words, instance))
        .toList();
  }

  public List<Input> declared() {
    return inputs.stream().map(Input::of).toList();
  }
}
