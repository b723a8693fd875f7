package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import pack.api.Fanout;
import pack.api.Outcome;
import pack.api.Task;
import pack.app.disk.Disk;
import pack.app.disk.Layout;
import pack.app.disk.Sightings;
import pack.app.host.Host;
import pack.app.outputs.Dead;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.report.files.PackLog;
import pack.app.shortcut.Minutes;
import pack.app.shortcut.Notes;
import pack.app.state.Archive;
import pack.app.state.Lines;

/**
 * Spares a task its check if an earlier run has noted it as up to date, and all that the check
 * looked at is the same. Takes the minutes of the checks that are made, for later runs.
 */
public final class Recollection implements Archive {
  /** Longer lines are not worth a second copy. */
  private static final int LONGEST_TEXT = 1 << 18;

  private static final Outcome SUCCESS = Outcome.success();

  private final Notes notes;
  private final Plan plan;
  private final Parts parts;
  private final Disk disk;
  private final Sightings rest = new Sightings();
  private final Queue<Minutes.Entry> entries = new ConcurrentLinkedQueue<>();

  /** The keys of the stages' logs, with the text of each that has no note. */
  private final Map<String, Optional<String>> logs = new HashMap<>();

  Recollection(Notes notes, Plan plan, Parts parts) {
    this.notes = notes;
    this.plan = plan;
    this.parts = parts;
    disk = parts.disk();
  }

  /** What the task's check would find, or null if it has to be made. */
  @Nullable Verdict recall(Job job) {
    String text = notes.recall(job.label(), disk.changes());
    Dead dead = parts.custody().dead();
    if (text == null) {
      return null;
    }
    if (dead.hasLapsed() && dead.isLapsed(notes.keys(job.label()))) {
      notes.drop(job.label());
      return null;
    }
    parts.console().detail(job.label().concat(": Up to date"));
    if (!text.isEmpty()) {
      job.newLog(parts.console()).replay(text);
    }
    return new Verdict(Report.Status.UP_TO_DATE, "", SUCCESS, new Lines.Inline(text));
  }

  /** Has this thread's sightings collected, for a turn of the job. */
  Sightings begin(Job job) {
    Sightings seen =
        job.node().isDeclared() || !rest.isSpoiled() ? new Sightings() : Sightings.UNWANTED;
    disk.sightInto(seen);
    return seen;
  }

  /** Takes the minutes of a turn. */
  void end(Job job, Sightings seen, Workers.Next next) {
    if (next instanceof Workers.Next.Waits || job.isReview()) {
      return;
    }
    if (job.node().step().orElseThrow() instanceof Fanout) {
      for (Node.Writing writing : job.node().writings()) {
        if (!writing.output().folder()) {
          // Every run writes such a file anew, so it counts as the join has left it.
          Sightings last = seen.extract(writing.real());
          if (next instanceof Verdict) {
            entries.add(new Minutes.Entry(name(writing.real()), "", last, true));
          }
        }
      }
    }
    String text =
        next instanceof Verdict verdict
                && !seen.isSpoiled()
                && seen.observed().isEmpty()
                && isPlain(job, verdict)
            ? text(job, verdict)
            : null;
    if (text == null) {
      rest.addAll(seen);
    } else {
      entries.add(new Minutes.Entry(job.label(), text, seen, false));
    }
  }

  /** Whether it is a task that is up to date, and whose turn the graph alone has decided. */
  private static boolean isPlain(Job job, Verdict verdict) {
    return verdict.status() == Report.Status.UP_TO_DATE
        && job.node().isDeclared()
        && !verdict.restored()
        && verdict.outcome().tests().isEmpty()
        && job.node().step().orElseThrow() instanceof Task
        && !job.mayWaitUnforeseen();
  }

  private @Nullable String text(Job job, Verdict verdict) {
    var all = new ArrayList<>(job.said());
    all.add(verdict.lines());
    var text = new StringBuilder();
    for (Lines lines : all) {
      Optional<String> own = text(lines);
      if (own.isEmpty()) {
        return null;
      }
      text.append(own.get());
    }
    return text.length() > LONGEST_TEXT ? null : text.toString();
  }

  @Override
  public Optional<String> text(Lines lines) {
    return parts.store().text(lines);
  }

  @Override
  public boolean holds(String key, String text) throws IOException {
    boolean noted = text.equals(notes.recall(name(key), disk.changes()));
    logs.put(key, noted ? Optional.empty() : Optional.of(text));
    return noted || parts.store().holds(key, text);
  }

  /** No task's label begins so. */
  private static String name(String file) {
    return "/".concat(file);
  }

  /** Keeps the notes for the next run, once this one has written its logs. */
  public void keep(Findings findings, boolean passed) throws IOException {
    // A long log is written without asking.
    for (Findings.Section section :
        rest.isSpoiled() ? List.<Findings.Section>of() : findings.sections()) {
      logs.putIfAbsent(PackLog.keyOf(section.stage()), Optional.of(""));
    }
    for (var log : logs.entrySet()) {
      if (log.getValue().isPresent()) {
        var seen = new Sightings();
        seen.add(log.getKey(), Host.current().stat(disk.layout().path(log.getKey()), false));
        entries.add(new Minutes.Entry(name(log.getKey()), log.getValue().get(), seen, true));
      }
    }
    rest.add(
        Layout.ASIDE_FOLDER, Host.current().stat(disk.layout().path(Layout.ASIDE_FOLDER), false));
    if (!rest.isSpoiled() && plan.leavesOutAWriter()) {
      // A folder that moves behind a link keeps its files' status, and may now be that task's.
      disk.sightPlannedFolders(rest);
    }
    disk.sightUnplannedFolders();
    var minutes =
        new Minutes(
            disk.shared(), passed ? rest : Sightings.UNWANTED, entries, parts.facts().variables());
    notes.keep(minutes, findings, parts.store());
  }
}
