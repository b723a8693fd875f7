package pack.app.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    add(Request.RUN, spec);
    addCommon(spec);
    return spec.addOption(
        OptionSpec.builder("--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
  }

  /** Adds the options that every subcommand has too. */
  static CommandSpec addCommon(CommandSpec spec) {
    add(Request.COMMON, spec);
    return spec.findOption("--help") != null
        ? spec
        : spec.addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
  }

  static void add(List<Request.Option> options, CommandSpec spec) {
    for (Request.Option option : options) {
      String[] names = option.names().toArray(String[]::new);
      spec.addOption(
          option.label().isEmpty()
              ? flag(option.help(), names)
              : list(option.label(), option.help(), names));
    }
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

  private static List<String> values(ParseResult parsed, String option) {
    return parsed.hasMatchedOption(option)
        ? parsed.matchedOption(option).originalStringValues()
        : List.of();
  }

  static Request request(ParseResult parsed) {
    var given = new HashMap<String, List<String>>();
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      given.put(
          option.longestName(),
          option.arity().max() == 0 ? List.of() : option.originalStringValues());
    }
    return new Request(given);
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
