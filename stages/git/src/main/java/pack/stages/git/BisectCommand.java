package pack.stages.git;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.stages.git.repo.Repo;
import picocli.CommandLine;

/** {@code pack bisect}. */
@CommandLine.Command(
    name = "bisect",
    description = "Find the first commit of a submodule that breaks the build.")
public final class BisectCommand implements Subcommand {
  /** For the run under way to stop, and the scratch copy to be removed. */
  private static final Duration TIME_TO_TIDY = Duration.ofMinutes(1);

  @CommandLine.Parameters(
      paramLabel = "SUBMODULE",
      description = "The submodule's path, or the last part of it.")
  private String submodule = "";

  @CommandLine.Option(
      names = "--good",
      paramLabel = "REV",
      description = "A commit that passes; by default that of the last green run.")
  private Optional<String> good = Optional.empty();

  @CommandLine.Option(
      names = "--bad",
      paramLabel = "REV",
      description = "A commit that fails; by default that of the last red run.")
  private Optional<String> bad = Optional.empty();

  @CommandLine.Option(
      names = "--stages",
      paramLabel = "SEL",
      description = "What to run; without --bad, by default what failed in the last red run.")
  private List<String> stages = new ArrayList<>();

  @CommandLine.Option(names = "--strict", description = "Treat a warning as a failure.")
  private boolean strict;

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    workspace.lock();
    Subject subject = Subject.find(workspace, System.getenv(), submodule);
    var lastRuns = new LastRuns(workspace.folders(), subject.submodule());
    String from = good.isPresent() ? good.get() : lastRuns.commit("green", "--good");
    String to = bad.isPresent() ? bad.get() : lastRuns.commit("red", "--bad");
    if (good.isEmpty() && bad.isEmpty() && from.equals(to)) {
      subject.say(
          subject.submodule().shown()
              + " was at the same commit in the last green and the last red run.");
      return 1;
    }
    Set<String> pulls =
        workspace.instances(PullSettings.class).stream()
            .map(pull -> pull.instance().stage())
            .collect(Collectors.toSet());
    List<String> selection = stages.isEmpty() && bad.isEmpty() ? lastRuns.failed(pulls) : stages;
    var options = new ArrayList<String>(strict ? List.of("--strict") : List.of());
    selection.forEach(names -> options.add("--stages=" + names));
    pulls.forEach(name -> options.add("--skip=" + name));

    Thread searching = Thread.currentThread();
    var tidy = new CountDownLatch(1);
    var onSignal = new Thread(() -> stop(searching, tidy));
    Runtime.getRuntime().addShutdownHook(onSignal);
    try (Repo repo = subject.open()) {
      return new Bisect(subject, repo, options).run(from, to);
    } finally {
      tidy.countDown();
    }
  }

  private static void stop(Thread searching, CountDownLatch tidy) {
    if (tidy.getCount() > 0) {
      searching.interrupt();
      try {
        var _ = tidy.await(TIME_TO_TIDY.toSeconds(), TimeUnit.SECONDS);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
