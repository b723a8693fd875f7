package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.app.disk.Troubles;
import pack.app.pipeline.PipelineFile;
import pack.app.plugin.Plugins;
import pack.app.report.Invocation;
import pack.app.report.Reporter;
import pack.app.report.console.GitHub;
import pack.app.report.history.DiffCommand;
import pack.app.report.merge.MergeReports;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the command line, runs what it asks for, and turns every ending into an exit code. */
public final class Cli {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  private final Launch launch;
  private final PrintWriter out;
  private final PrintWriter err;
  private Path root;

  /** Set once this start is known to be a run, whose failure the logs must show. */
  private @Nullable Invocation run;

  private Cli(Launch launch) {
    this.launch = launch;
    out = launch.out();
    err = launch.err();
    root = launch.folder();
  }

  public static int run(List<String> arguments) {
    return run(Launch.ofProcess(arguments));
  }

  static int run(Launch launch) {
    return new Cli(launch).run();
  }

  private int run() {
    try {
      int code = dispatch();
      if (out.checkError() && code == OK) {
        err.println("pack: cannot write to standard output");
        return FAILED;
      }
      return code;
    } catch (ParameterException e) {
      return refuse(CacheOptions.withoutLogin(e.getMessage() + Options.hint(e)), BAD_INPUT);
    } catch (PackException | InvalidPathException e) {
      return refuse(Troubles.describe(e), BAD_INPUT);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      return refuse(Troubles.describe(e), FAILED);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private int refuse(String message, int code) {
    GitHub.detect(out, root, launch.env()).ifPresent(github -> github.error(message));
    out.flush();
    err.println("pack: " + message);
    try {
      if (run != null) {
        Reporter.failedEarly(run, message);
      }
    } catch (IOException e) {
      err.println("pack: " + Troubles.describe(e));
    }
    return code;
  }

  private int dispatch() throws IOException, InterruptedException {
    Optional<Request> plain = Request.plain(launch.arguments());
    if (plain.isEmpty()) {
      PipelineFile.prepare();
      return parse();
    }
    Request request = plain.get();
    try (var session = new Session(request.location(), launch)) {
      root = session.folders().root();
      if (!request.has("--dry-run")) {
        run = session.invocation();
        Optional<Boolean> passed = session.shortcuts().repeat(launch.arguments(), request.level());
        if (passed.isPresent()) {
          return passed.get() ? OK : FAILED;
        }
      }
      return Packing.of(request, session).run();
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
      return OK;
    }
    try (var session = new Session(Options.request(first).location(), launch)) {
      root = session.folders().root();
      boolean asksForARun =
          first.unmatched().isEmpty() || first.unmatched().getFirst().startsWith("-");
      if (asksForARun && !first.isUsageHelpRequested() && !first.hasMatchedOption("--dry-run")) {
        run = session.invocation();
      }
      if (first.unmatched().isEmpty() && !first.isUsageHelpRequested()) {
        return Packing.of(Options.request(first), session).run();
      }
      CommandLine parser = Options.parser(whole(session));
      ParseResult parsed = parser.parseArgs(words);
      ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
        last.commandSpec().commandLine().usage(out);
        return OK;
      }
      session.override(Options.settings(List.of(parsed, last), session.availablePlugins()));
      if (last.commandSpec().userObject() instanceof Subcommand subcommand) {
        run = null;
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
      } catch (CommandLine.InitializationException e) {
        throw new PackException(
            "the subcommand " + subcommand.getClass().getName() + " is broken: " + e.getMessage(),
            e);
      }
    }
    return spec;
  }
}
