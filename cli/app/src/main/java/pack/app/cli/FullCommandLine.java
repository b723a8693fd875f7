package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.app.plugin.Plugins;
import pack.app.report.history.DiffCommand;
import pack.app.report.merge.MergeReports;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reads any command line with picocli, subcommands and plugins' options included, and runs it. */
final class FullCommandLine {
  private final Launch launch;
  private final PrintWriter out;
  private final BiConsumer<Session, Boolean> begin;

  /** {@code begin} is told where pack works, and whether this start is a run. */
  FullCommandLine(Launch launch, BiConsumer<Session, Boolean> begin) {
    this.launch = launch;
    this.begin = begin;
    out = launch.out();
  }

  int run() throws IOException, InterruptedException {
    try {
      return parse();
    } catch (RuntimeException e) {
      // To name picocli's class in a catch would have every start of pack load it from its jar.
      if (e instanceof ParameterException refusal) {
        throw new PackException(
            CacheOptions.withoutLogin(e.getMessage() + Options.hint(refusal)), e);
      }
      throw e;
    }
  }

  /**
   * A plugin may add options, and which plugins there are depends on {@code -C} and {@code -f}. So
   * a first parse knows only pack's own options, and a second is made only if some were left over.
   */
  private int parse() throws IOException, InterruptedException {
    String[] words = launch.arguments().toArray(new String[0]);
    ParseResult first =
        Options.parser(Options.root()).setUnmatchedArgumentsAllowed(true).parseArgs(words);
    if (first.isVersionHelpRequested()) {
      out.println("pack " + Cli.class.getPackage().getImplementationVersion());
      return Cli.OK;
    }
    try (var session = new Session(Options.request(first).location(), launch)) {
      boolean asksForARun =
          first.unmatched().isEmpty() || first.unmatched().getFirst().startsWith("-");
      begin.accept(
          session,
          asksForARun && !first.isUsageHelpRequested() && !first.hasMatchedOption("--dry-run"));
      if (first.unmatched().isEmpty() && !first.isUsageHelpRequested()) {
        return Packing.of(Options.request(first), session).run();
      }
      CommandLine parser = Options.parser(whole(session));
      ParseResult parsed = parser.parseArgs(words);
      ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
        last.commandSpec().commandLine().usage(out);
        return Cli.OK;
      }
      session.override(Options.settings(List.of(parsed, last), session.availablePlugins()));
      if (last.commandSpec().userObject() instanceof Subcommand subcommand) {
        begin.accept(session, false);
        if (!(subcommand instanceof WatchCommand)) {
          Options.refuseRunOptions(parsed);
        }
        return subcommand.run(session);
      }
      return Packing.of(Options.request(parsed), session).run();
    }
  }

  private CommandSpec whole(Session session) throws IOException {
    CommandSpec spec = Options.root();
    Plugins plugins = session.availablePlugins();
    Options.addSettings(spec, plugins);
    var subcommands =
        new ArrayList<Subcommand>(
            List.of(
                new ListCommand(session),
                new GraphCommand(session),
                new WhyCommand(session),
                new WatchCommand(session, launch),
                new CleanCommand(session),
                new InitCommand(session),
                new DoctorCommand(session),
                new CompletionCommand(spec),
                new SchemaCommand(session),
                new DiffCommand(),
                new MergeReports()));
    subcommands.addAll(plugins.all(Subcommand.class));
    for (Subcommand subcommand : subcommands) {
      try {
        CommandSpec own = Options.addCommon(CommandSpec.forAnnotatedObject(subcommand));
        if (subcommand instanceof WatchCommand) {
          Options.add(Request.RUN, own);
        }
        if (subcommand instanceof WhyCommand || subcommand instanceof WatchCommand) {
          Options.addSettings(own, plugins);
        }
        spec.addSubcommand(own.name(), own);
      } catch (RuntimeException e) {
        throw new PackException(
            "the subcommand " + subcommand.getClass().getName() + " is broken: " + e.getMessage(),
            e);
      }
    }
    return spec;
  }
}
