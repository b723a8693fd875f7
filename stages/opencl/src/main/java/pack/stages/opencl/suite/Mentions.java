package pack.stages.opencl.suite;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.Input;

/**
 * The files that a command names: the programs that it starts, and whatever among its arguments may
 * be a file. They count both for the order of tasks and for reuse.
 */
public final class Mentions {
  private static final int LONGEST_PATH = 1000;
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w+)}?");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s;&|<>()`'\"]+");
  private static final Pattern WITHIN_WORD = Pattern.compile("[=:;,@]");
  private static final Pattern SPECIAL = Pattern.compile("/(proc|sys|dev)/");

  /** The first word of each command of a script, after any assignments. */
  private static final Pattern PROGRAM =
      Pattern.compile(
          "(?:^|[;&|(`\n])\\s*(?:(?:\\w+=\\S*|exec|env|if|then|else|do|!)\\s+)*+[\"']?([\\w.+-]+)");

  private Mentions() {}

  public static Set<Input> of(Command command) {
    var inputs = new LinkedHashSet<Input>();
    List<String> argv = command.argv();
    if (command.line().filter(line -> line.shell().isEmpty()).isEmpty()) {
      inputs.add(Input.programOf(command));
    }
    for (int i = 1; i < argv.size(); i++) {
      boolean script =
          argv.get(i - 1).equals("-c")
              || command.line().map(Command.Line::text).equals(Optional.of(argv.get(i)));
      if (script) {
        addScript(argv.get(i), command, inputs);
      } else {
        inputs.addAll(among(List.of(argv.get(i)), command.dir()));
      }
    }
    return inputs;
  }

  private static void addScript(String script, Command command, Set<Input> inputs) {
    String text =
        VARIABLE
            .matcher(script)
            .replaceAll(
                use -> Matcher.quoteReplacement(command.env().getOrDefault(use.group(1), "$")));
    var words = new ArrayList<>(List.of(BETWEEN_WORDS.split(text)));
    QUOTED
        .matcher(text)
        .results()
        .forEach(found -> words.add(text.substring(found.start() + 1, found.end() - 1)));
    inputs.addAll(among(words, command.dir()));
    PROGRAM
        .matcher(text)
        .results()
        .forEach(found -> inputs.add(Input.programOf(command.withArgv(List.of(found.group(1))))));
  }

  /** Each word, and each part of one such as {@code --data=a.bin} or {@code a.jar:b.jar}. */
  public static Set<Input> among(List<String> words, Path dir) {
    var inputs = new LinkedHashSet<Input>();
    for (String word : words) {
      add(word, dir, inputs);
      add(word.substring(word.indexOf('=') + 1), dir, inputs);
      for (String part : WITHIN_WORD.split(word)) {
        add(part, dir, inputs);
      }
    }
    return inputs;
  }

  private static void add(String word, Path dir, Set<Input> inputs) {
    if (word.isEmpty() || word.length() > LONGEST_PATH || SPECIAL.matcher(word).lookingAt()) {
      return;
    }
    try {
      inputs.add(Input.ifFile(dir.resolve(word)));
    } catch (InvalidPathException _) {
      // No file can have this name.
    }
  }
}
