package pack.support;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pack.api.Command;
import pack.api.Instance;
import pack.api.Shorthand;
import pack.api.Verbatim;

/** What a user writes after {@code run:}, which is a line for the shell or a list of arguments. */
public sealed interface RunSetting {
  /** A line for the shell. It gets the vars and {@code each} as environment variables. */
  record Line(String line) implements RunSetting {}

  /** A program and its arguments. */
  record Arguments(List<String> words) implements RunSetting {}

  @Shorthand
  static RunSetting of(Verbatim line) {
    requireText(line.text());
    return new Line(line.text());
  }

  @Shorthand
  static RunSetting of(List<String> words) {
    requireText(words.isEmpty() ? "" : words.getFirst());
    return new Arguments(words);
  }

  private static void requireText(String start) {
    if (start.isBlank()) {
      throw new IllegalArgumentException("the command is empty");
    }
  }

  /** What is wrong with the {@code env} setting beside this one, if anything. */
  static Optional<String> faultIn(Map<String, String> env) {
    for (String name : env.keySet()) {
      if (name.isEmpty() || name.contains("=")) {
        return Optional.of("\"" + name + "\" cannot be the name of a variable");
      }
    }
    return Optional.empty();
  }

  /**
   * The process to start, given the {@code shell}, {@code env} and {@code dir} settings beside this
   * one.
   */
  default Command command(
      List<String> shell, Map<String, String> env, Optional<String> dir, Instance instance) {
    Path folder = instance.folders().resolve(dir.orElse(""));
    Command command =
        switch (this) {
          case Arguments arguments -> Command.of(arguments.words(), folder);
          case Line line ->
              Command.shell(shell, line.line(), folder)
                  .withEnv(new TreeMap<>(instance.vars()))
                  .withEnv(Map.of("each", instance.name()));
        };
    return command.withEnv(env);
  }
}
