package pack.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.pipeline.Outline;
import pack.app.pipeline.Pipeline;
import pack.app.plan.Graph;
import pack.app.report.Reporter;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.run.Recollection;
import pack.app.shortcut.Idle;
import pack.app.shortcut.KeptPlan;
import pack.app.shortcut.Notes;

/**
 * When a start of pack may build on the one before it. A pipeline with plugins never does, since a
 * plugin may plan by anything, even the time of day.
 */
final class Shortcuts {
  private static final String PLUGINS = "plugins";

  private final Session session;
  private final Path file;

  private @Nullable KeptPlan kept;
  private @Nullable Outline unkept;
  private @Nullable Notes notes;
  private boolean listsPlugins;
  private boolean taken;

  Shortcuts(Session session, Path file) {
    this.session = session;
    this.file = file;
  }

  /**
   * Reports what this command found before, if it had nothing to do and nothing has changed.
   *
   * @return whether the run has passed; empty if an ordinary one has to be made
   */
  Optional<Boolean> repeat(List<String> arguments, Console.Level level)
      throws IOException, InterruptedException {
    notes = new Notes(session.layout(), file.getFileName().toString(), arguments);
    if (!notes.exists()) {
      return Optional.empty();
    }
    session.lock();
    session.hold(notes);
    notes.read();
    // Both of these want to know of each task.
    boolean each = level == Console.Level.VERBOSE || session.watch().isPresent();
    Idle idle = each ? null : notes.idle(session.processes()).orElse(null);
    if (idle == null) {
      return Optional.empty();
    }
    Findings findings = idle.findings();
    taken = true;
    var stages = new LinkedHashSet<String>();
    for (Findings.Section section : findings.sections()) {
      stages.add(section.stage());
    }
    Console console = session.console(level);
    try (var reporter = new Reporter(session.invocation(), idle, console, List.copyOf(stages))) {
      for (Findings.Section section : findings.sections()) {
        String text = idle.text(section.lines().getFirst()).orElseThrow();
        if (!text.isEmpty()) {
          new TaskLog(Report.label(section.stage(), section.instance()), console).replay(text);
        }
      }
      return Optional.of(reporter.finish(findings, false));
    }
  }

  /**
   * The notes of the last run of this command. There are none where {@link #repeat} was not tried.
   */
  Notes notes() {
    Notes own = notes == null ? new Notes(session.layout(), "", List.of()) : notes;
    own.unpack();
    return own;
  }

  boolean wasTaken() {
    return taken;
  }

  /** The outline that an earlier run has kept of this very file. Nothing has read it yet. */
  Optional<Outline> outline() {
    if (FileTrees.exists(session.layout().path(PLUGINS))) {
      return Optional.empty();
    }
    try {
      kept = new KeptPlan(session.layout(), file);
      return kept.outline();
    } catch (IOException _) {
      // Whatever reads it next says what is wrong.
      return Optional.empty();
    }
  }

  /** The graph that was kept with that outline, if it still holds. */
  Optional<Graph> graph(Pipeline pipeline) throws IOException {
    return kept == null ? Optional.empty() : kept.graph(pipeline);
  }

  /** Notes the outline from which a graph has had to be planned. */
  void planned(Outline outline, boolean withPlugins) {
    listsPlugins = withPlugins;
    unkept = outline;
  }

  /**
   * Keeps what will spare the next run some work. The run has been reported, and holds the lock.
   */
  void remember(Recollection run, Findings findings, boolean passed) {
    try {
      Disk disk = session.graph().disk();
      if (listsPlugins || disk.stat(PLUGINS) != null) {
        return;
      }
      if (kept != null && unkept != null) {
        kept.keep(unkept, session.graph());
      }
      if (notes != null) {
        var _ = disk.stat(disk.follow(file.getFileName().toString()).real());
        run.keep(findings, passed);
      }
    } catch (IOException _) {
      // The next run then takes the long way.
    }
  }
}
