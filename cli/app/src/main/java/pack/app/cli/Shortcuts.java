package pack.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.pipeline.Outline;
import pack.app.report.Reporter;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.shortcut.Idle;
import pack.app.shortcut.KeptOutline;
import pack.app.state.Store;

/**
 * When a start of pack may build on the one before it. A pipeline with plugins never does, since a
 * plugin may plan by anything, even the time of day.
 */
final class Shortcuts {
  private static final String PLUGINS = "plugins";

  /** These decide which program is found, and whether pack starts at all. */
  private static final List<String> VARIABLES =
      List.of("PATH", "PATHEXT", "PACK_HOST", "PACK_CACHE", "PACK_CACHE_SIZE");

  private final Session session;
  private final Path file;
  private final long began = System.currentTimeMillis();
  private @Nullable KeptOutline kept;
  private @Nullable Outline unkept;
  private @Nullable Idle idle;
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
    // Both of these want to know of each task.
    if (level == Console.Level.VERBOSE || session.watch().isPresent()) {
      return Optional.empty();
    }
    idle = new Idle(session.layout(), file.getFileName().toString(), arguments);
    if (!idle.exists()) {
      return Optional.empty();
    }
    session.lock();
    Findings findings = idle.recall().orElse(null);
    if (findings == null) {
      return Optional.empty();
    }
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

  boolean wasTaken() {
    return taken;
  }

  /** The outline that an earlier run has kept of this very file. Nothing has read it yet. */
  Optional<Outline> outline() {
    if (FileTrees.exists(session.layout().path(PLUGINS))) {
      return Optional.empty();
    }
    try {
      kept = new KeptOutline(session.layout(), file);
      return kept.find();
    } catch (IOException _) {
      // Whatever reads it next says what is wrong.
      return Optional.empty();
    }
  }

  /** Notes the outline that was read from the file instead. */
  void read(Outline outline, boolean withPlugins) {
    listsPlugins = withPlugins;
    unkept = outline;
  }

  /**
   * Keeps what will spare the next run some work. The run has been reported, and holds the lock.
   *
   * @param variables those of the environment that its tasks depend on
   */
  void remember(Findings findings, boolean passed, Set<String> variables, Store store) {
    try {
      Disk disk = session.graph().disk();
      if (listsPlugins || disk.stat(PLUGINS) != null) {
        return;
      }
      if (kept != null && unkept != null) {
        kept.keep(unkept);
      }
      if (idle != null && passed) {
        var _ = disk.stat(disk.follow(file.getFileName().toString()).real());
        var _ = disk.stat(Layout.ASIDE_FOLDER);
        var names = new TreeSet<>(variables);
        names.addAll(VARIABLES);
        idle.remember(findings, disk.sightings(), List.copyOf(names), store, began);
      }
    } catch (IOException _) {
      // The next run then takes the long way.
    }
  }
}
