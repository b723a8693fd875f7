package pack.app.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Place;
import pack.api.SettingOption;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;
import pack.yaml.Tree;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The options. They use picocli's programmatic model, which starts faster than annotations. */
final class Options {
  private static final Set<String> COMMON = Set.of("--directory", "--file", "--var", "--help");

  private Options() {}

  static CommandSpec root() {
    CommandSpec spec = CommandSpec.create().name("pack");
    spec.usageMessage()
        .description("Runs the stale stages of pipeline.yaml in dependency order.")
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(24)
        .footer(
            "%nExit codes: 0 success, 1 a task or test failed, 2 bad command line or pipeline, 130 or 143 interrupted.");
    addRun(spec);
    addCommon(spec);
    return spec.addOption(
        OptionSpec.builder("--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
  }

  /** Adds the options of a run. */
  static void addRun(CommandSpec spec) {
    spec.addOption(
        list(
            "SEL",
            "Stages, instances and modules to run, joined by + or a comma; or all.",
            "--stages"));
    spec.addOption(flag("Leave out the prerequisites.", "--only"));
    spec.addOption(list("SEL", "Leave these out, and use their existing outputs.", "--skip"));
    spec.addOption(flag("Run the picked stages even if they are up to date.", "--force"));
    spec.addOption(
        value("N", "Run N tasks at a time; by default one per processor.", "-j", "--jobs"));
    spec.addOption(
        flag("After a failure, go on with what does not depend on it.", "-k", "--keep-going"));
    spec.addOption(flag("Say what would run and why, and change nothing.", "-n", "--dry-run"));
    spec.addOption(
        value("DIR|URL", "Share outputs through this cache; by default PACK_CACHE.", "--cache"));
    spec.addOption(flag("Take from the shared cache, and put nothing in.", "--cache-read-only"));
    spec.addOption(flag("Treat a warning as a failure.", "--strict"));
    spec.addOption(flag("Keep each command to the files that it declares.", "--sandbox"));
    spec.addOption(
        flag("Show only warnings, errors and the output of failed tasks.", "-q", "--quiet"));
    spec.addOption(flag("Also show the lines of tasks that are up to date.", "-v", "--verbose"));
  }

  /** Adds the options that every subcommand has too. */
  static CommandSpec addCommon(CommandSpec spec) {
    spec.addOption(list("K=V", "Override a var of the pipeline.", "--var"));
    spec.addOption(value("DIR", "Start in this folder.", "-C", "--directory"));
    spec.addOption(value("FILE", "Read this file, not pipeline.yaml.", "-f", "--file"));
    return spec.findOption("--help") != null
        ? spec
        : spec.addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
  }

  static void addSettings(CommandSpec spec, Plugins plugins) {
    for (StageType type : plugins.types().values()) {
      for (SettingOption option : type.stage().options()) {
        if (spec.findOption(option.flag()) != null) {
          throw new PackException(
              "the stage type \"%s\" adds the option %s, which exists already"
                  .formatted(type.stage().type(), option.flag()));
        }
        String help = option.description().replace("%", "%%");
        spec.addOption(
            option.label().isEmpty()
                ? flag(help, option.flag())
                : list(option.label(), help, option.flag()));
      }
    }
  }

  private static OptionSpec flag(String help, String... names) {
    return OptionSpec.builder(names).type(boolean.class).arity("0").description(help).build();
  }

  private static OptionSpec value(String label, String help, String... names) {
    return OptionSpec.builder(names).type(String.class).paramLabel(label).description(help).build();
  }

  private static OptionSpec list(String label, String help, String... names) {
    return OptionSpec.builder(names)
        .type(String[].class)
        .arity("1")
        .paramLabel(label)
        .description(help)
        .build();
  }

  /** An argument that starts with {@code @} or holds quotes is taken as it stands. */
  static CommandLine parser(CommandSpec spec) {
    return new CommandLine(spec).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
  }

  static List<String> values(ParseResult parsed, String option) {
    return parsed.hasMatchedOption(option)
        ? parsed.matchedOption(option).originalStringValues()
        : List.of();
  }

  static Optional<String> last(ParseResult parsed, String option) {
    List<String> values = values(parsed, option);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getLast());
  }

  static Session.Location location(ParseResult parsed) {
    var vars = new LinkedHashMap<String, List<String>>();
    for (String assignment : values(parsed, "--var")) {
      int equals = assignment.indexOf('=');
      if (equals < 1) {
        throw new PackException("--var takes NAME=VALUE, not \"" + assignment + "\"");
      }
      vars.computeIfAbsent(assignment.substring(0, equals), _ -> new ArrayList<>())
          .add(assignment.substring(equals + 1));
    }
    return new Session.Location(last(parsed, "--directory"), last(parsed, "--file"), vars);
  }

  /** By stage type, the settings that options have set. Errors in them name the option. */
  static Map<String, Tree.Entries> settings(List<ParseResult> levels, Plugins plugins) {
    var all = new HashMap<String, Tree.Entries>();
    for (StageType type : plugins.types().values()) {
      var entries = new LinkedHashMap<String, Tree.Entry>();
      for (SettingOption option : type.stage().options()) {
        for (ParseResult parsed : levels) {
          boolean ours = parsed.commandSpec().findOption("--force") != null;
          if (ours && parsed.hasMatchedOption(option.flag())) {
            entries.put(option.setting(), setting(option, values(parsed, option.flag())));
          }
        }
      }
      if (!entries.isEmpty()) {
        all.put(
            type.stage().type(), new Tree.Entries(entries, new Place("the command line", 0, 0)));
      }
    }
    return all;
  }

  private static Tree.Entry setting(SettingOption option, List<String> values) {
    var place = new Place(option.flag(), 0, 0);
    List<Tree> texts =
        (option.label().isEmpty() ? List.of("true") : values)
            .stream().<Tree>map(text -> new Tree.Text(text.replace("${", "$${"), place)).toList();
    return new Tree.Entry(
        place, texts.size() == 1 ? texts.getFirst() : new Tree.Items(texts, place));
  }

  /** Refuses such as {@code pack -n clean}, where ignoring the option would do harm. */
  static void refuseRunOptions(ParseResult parsed) {
    for (OptionSpec option : parsed.matchedOptions()) {
      if (!COMMON.contains(option.longestName())) {
        String name = parsed.subcommand().commandSpec().name();
        throw new PackException(
            "%s is an option of a run. Those of \"%s\" come after its name; see pack %s --help."
                .formatted(option.longestName(), name, name));
      }
    }
  }

  /** What to add to picocli's message. */
  static String hint(ParameterException refusal) {
    if (!(refusal instanceof UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return ". See pack --help.";
    }
    String word = unmatched.getUnmatched().getFirst();
    CommandSpec spec = refusal.getCommandLine().getCommandSpec();
    if (word.startsWith("-")) {
      return ". "
          + Nearest.hint(
              word.split("=")[0], spec.options().stream().map(OptionSpec::longestName).toList());
    }
    return spec.subcommands().isEmpty()
        ? ". See pack " + spec.name() + " --help."
        : ". "
            + Nearest.hint(word, spec.subcommands().keySet())
            + " To run stages, write --stages \"A + B\".";
  }
}
