package pack.app.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.PackException;
import pack.app.report.console.Console;

/**
 * pack's own options, as a command line gives them.
 *
 * @param given the values of each option that is there, by its longest name; none for a switch
 */
record Request(Map<String, List<String>> given) {
  /**
   * An option.
   *
   * @param label the name of its value in the help; empty for a switch
   * @param names the longest comes last
   */
  record Option(String label, String help, List<String> names) {
    Option(String label, String help, String... names) {
      this(label, help, List.of(names));
    }
  }

  /** The options of a run. */
  static final List<Option> RUN =
      List.of(
          new Option(
              "SEL",
              "Stages, instances and modules to run, joined by + or a comma; or all.",
              "--stages"),
          new Option("", "Leave out the prerequisites.", "--only"),
          new Option("SEL", "Leave these out, and use their existing outputs.", "--skip"),
          new Option("", "Run the picked stages even if they are up to date.", "--force"),
          new Option("N", "Run N tasks at a time; by default one per processor.", "-j", "--jobs"),
          new Option(
              "", "After a failure, go on with what does not depend on it.", "-k", "--keep-going"),
          new Option("", "Say what would run and why, and change nothing.", "-n", "--dry-run"),
          new Option("", "Treat a warning as a failure.", "--strict"),
          new Option("", "Keep each command to the files that it declares.", "--sandbox"),
          new Option(
              "DIR|URL", "Share outputs through this cache; by default PACK_CACHE.", "--cache"),
          new Option("", "Take from the shared cache, and put nothing in.", "--cache-read-only"),
          new Option(
              "", "Show only warnings, errors and the output of failed tasks.", "-q", "--quiet"),
          new Option("", "Also show the lines of tasks that are up to date.", "-v", "--verbose"));

  /** Those that every subcommand has too. */
  static final List<Option> COMMON =
      List.of(
          new Option("K=V", "Override a var of the pipeline.", "--var"),
          new Option("DIR", "Start in this folder.", "-C", "--directory"),
          new Option("FILE", "Read this file, not pipeline.yaml.", "-f", "--file"));

  /**
   * Reads a command line that has nothing but these options in their plainest forms. picocli reads
   * any other, and takes longer to start than a run with nothing to do takes altogether.
   */
  static Optional<Request> plain(List<String> words) {
    var options = new HashMap<String, Option>();
    for (List<Option> kind : List.of(RUN, COMMON)) {
      for (Option option : kind) {
        for (String name : option.names) {
          options.put(name, option);
        }
      }
    }
    var given = new HashMap<String, List<String>>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      int end =
          word.startsWith("--")
              ? word.indexOf('=')
              : word.startsWith("-j") && word.length() > 2 ? 2 : -1;
      Option option = options.get(end < 0 ? word : word.substring(0, end));
      if (option == null || (option.label.isEmpty() && end >= 0)) {
        return Optional.empty();
      }
      List<String> values = given.computeIfAbsent(option.names.getLast(), _ -> new ArrayList<>());
      if (!option.label.isEmpty()) {
        String value =
            end < 0
                ? (++i < words.size() ? words.get(i) : "")
                : word.substring(word.startsWith("--") ? end + 1 : end);
        if (value.isEmpty() || "-=".indexOf(value.charAt(0)) >= 0) {
          return Optional.empty();
        }
        values.add(value);
      }
    }
    return Optional.of(new Request(given));
  }

  boolean has(String option) {
    return given.containsKey(option);
  }

  List<String> values(String option) {
    return given.getOrDefault(option, List.of());
  }

  Optional<String> last(String option) {
    return has(option) ? Optional.of(values(option).getLast()) : Optional.empty();
  }

  Console.Level level() {
    return has("--quiet")
        ? Console.Level.QUIET
        : has("--verbose") ? Console.Level.VERBOSE : Console.Level.NORMAL;
  }

  Session.Location location() {
    var vars = new LinkedHashMap<String, List<String>>();
    for (String assignment : values("--var")) {
      int equals = assignment.indexOf('=');
      if (equals < 1) {
        throw new PackException("--var takes NAME=VALUE, not \"" + assignment + "\"");
      }
      vars.computeIfAbsent(assignment.substring(0, equals), _ -> new ArrayList<>())
          .add(assignment.substring(equals + 1));
    }
    return new Session.Location(last("--directory"), last("--file"), vars);
  }
}
