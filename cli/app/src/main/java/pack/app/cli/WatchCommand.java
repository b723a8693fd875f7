package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.watch.Watch;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** {@code pack watch}: a loop around an ordinary run, which knows nothing of the runs before it. */
@CommandLine.Command(
    name = "watch",
    description = "Run, and run again whenever an input or the pipeline changes.")
final class WatchCommand implements Subcommand {
  private final Session session;
  private final Launch launch;

  @CommandLine.Parameters(paramLabel = "SEL", description = "As for --stages.")
  List<String> selection = new ArrayList<>();

  @CommandLine.Spec CommandSpec spec = CommandSpec.create();

  WatchCommand(Session session, Launch launch) {
    this.session = session;
    this.launch = launch;
  }

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    ParseResult own = spec.commandLine().getParseResult();
    var words = new ArrayList<String>();
    for (ParseResult level : List.of(spec.parent().commandLine().getParseResult(), own)) {
      // A mistake in the options is one that no save can mend.
      Packing.manner(Options.request(level), session);
      addOptions(level, words);
    }
    if (!selection.isEmpty()) {
      words.add("--stages=" + String.join(",", selection));
    }
    PrintWriter out = workspace.out();
    try (var watch =
        new Watch(session.layout(), session.pipelineName(), changed -> announce(changed, out))) {
      while (true) {
        // A run that gave way to later saves, or failed before they had ended, is made again.
        if (Cli.run(launch.watchedBy(watch, words)) == Cli.TOO_EARLY || watch.isWaiting()) {
          var _ = watch.mayStart();
          continue;
        }
        if (watch.isInterrupted() || out.checkError()) {
          return Cli.FAILED;
        }
        watch.settle();
        out.println("Watching for changes. Ctrl-C ends it.");
        out.flush();
        watch.await();
      }
    }
  }

  private static void announce(List<String> changed, PrintWriter out) {
    int more = changed.size() - 1;
    out.println();
    out.println("Changed: " + changed.getFirst() + (more > 0 ? " and " + more + " more" : ""));
    out.flush();
  }

  private static void addOptions(ParseResult parsed, List<String> words) {
    for (OptionSpec option : parsed.matchedOptionsSet()) {
      if (option.arity().max() == 0) {
        words.add(option.longestName());
      } else {
        option
            .originalStringValues()
            .forEach(value -> words.add(option.longestName() + "=" + value));
      }
    }
  }
}
