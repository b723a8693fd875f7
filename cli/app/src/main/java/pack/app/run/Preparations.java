package pack.app.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import pack.api.PackException;
import pack.api.Stage;
import pack.api.Work;
import pack.api.Workspace;
import pack.app.pipeline.Unit;
import pack.app.plan.Node;
import pack.app.report.console.Console;

/** The calls of {@link Stage#prepare}, which go on beside a run's jobs and end with them. */
final class Preparations implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(20);
  private static final int TICKS_TO_STOP = 250;

  private record Call(Attempt attempt, Thread thread) {}

  private final List<Call> calls = new ArrayList<>(0);

  Preparations(List<Job> jobs, Attempts attempts) {
    var byType = new LinkedHashMap<String, List<Job>>();
    for (Job job : jobs) {
      Unit<?> unit = job.node().unit();
      if (job.node().kind() == Node.Kind.FANOUT && unit.eachFile().isEmpty()) {
        byType.computeIfAbsent(unit.stage().type(), _ -> new ArrayList<>()).add(job);
      }
    }
    for (List<Job> own : byType.values()) {
      var nowhere = new PrintWriter(Writer.nullWriter());
      Job first = own.getFirst();
      Attempt attempt =
          attempts.of(
              first,
              first.newLog(new Console(nowhere, nowhere, Console.Level.QUIET, false)),
              writing -> {
                throw new IllegalStateException("a preparation has no outputs");
              });
      calls.add(new Call(attempt, Thread.ofPlatform().daemon().start(() -> call(attempt, own))));
    }
  }

  private static void call(Attempt attempt, List<Job> jobs) {
    try {
      attempt.call(() -> prepare(jobs.getFirst().node().unit().stage(), jobs, attempt));
    } catch (PackException _) {
      // The fanout does the work again, and reports what goes wrong.
    }
  }

  private static <S extends Record> Stage<S> prepare(Stage<S> stage, List<Job> jobs, Work work)
      throws IOException, InterruptedException {
    var instances = new LinkedHashMap<String, Workspace.Configured<S>>();
    for (Job job : jobs) {
      Unit<?> unit = job.node().unit();
      instances.put(
          unit.instance().label(),
          new Workspace.Configured<>(stage.settings().cast(unit.settings()), unit.instance()));
    }
    stage.prepare(List.copyOf(instances.values()), work);
    return stage;
  }

  @Override
  public void close() {
    try {
      for (Call call : calls) {
        for (int i = 0; i < TICKS_TO_STOP && call.thread.isAlive(); i++) {
          call.attempt.cancel("the run has ended");
          call.thread.join(TICK);
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
