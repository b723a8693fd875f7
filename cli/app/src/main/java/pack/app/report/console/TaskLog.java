package pack.app.report.console;

import java.util.ArrayList;
import java.util.List;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.app.report.data.Line;
import pack.app.report.data.Text;

/** The lines of one try of one task. */
public final class TaskLog implements Log {
  private static final int MESSAGES_SHOWN_LATE = 10;
  private static final int EVIDENCE_AT_EACH_END = 15;

  private final String prefix;
  private final Console console;
  private final StringBuilder text = new StringBuilder();
  private final List<List<Line>> unseen = new ArrayList<>(0);
  private boolean warned;
  private boolean explained;

  public TaskLog(String prefix, Console console) {
    this.prefix = prefix;
    this.console = console;
  }

  @Override
  public void line(String message) {
    add(Line.Kind.PLAIN, message);
  }

  /** A line that a command printed. */
  void output(String message) {
    add(Line.Kind.OUTPUT, message);
  }

  @Override
  public void note(String message) {
    add(Line.Kind.NOTE, message);
  }

  @Override
  public void warning(String message) {
    add(Line.Kind.WARNING, message);
  }

  @Override
  public void error(String message) {
    add(Line.Kind.ERROR, message);
  }

  @Override
  public void progress(String message) {
    for (Line line : Line.split(Line.Kind.PLAIN, message)) {
      console.progress(prefix + ": " + line.text());
    }
  }

  private synchronized void add(Line.Kind kind, String message) {
    warned |= kind == Line.Kind.WARNING;
    explained |= kind == Line.Kind.ERROR;
    List<Line> lines = Line.split(kind, message);
    boolean seen = false;
    for (Line line : lines) {
      line.store(text);
      seen |= console.live(prefix, line);
    }
    if (!seen) {
      unseen.add(lines);
    }
  }

  /** Shows the stored lines of a task that is up to date, without collecting them again. */
  public synchronized void replay(String stored) {
    for (Line line : Line.parse(stored)) {
      warned |= line.kind() == Line.Kind.WARNING;
      console.replayed(prefix, line);
    }
  }

  /**
   * Logs why the task failed. Before that comes any of its commands' output that the console has
   * held back, and the last of its own messages, unless it has named the cause itself.
   */
  public synchronized void fail(String problem) {
    var shown = new ArrayList<List<Line>>();
    int room = explained ? 0 : MESSAGES_SHOWN_LATE;
    for (List<Line> message : unseen.reversed()) {
      if (message.getFirst().kind() == Line.Kind.OUTPUT || room-- > 0) {
        shown.add(message);
      }
    }
    shown.reversed().forEach(message -> console.heldBack(prefix, message));
    unseen.clear();
    error(problem);
  }

  /**
   * As {@link #fail(String)}. Of a task that ran tests, the console gets what the first new
   * failures printed, in place of messages that are mostly about passes.
   */
  public synchronized void fail(Outcome outcome) {
    int room = MESSAGES_SHOWN_LATE;
    for (TestResult test : outcome.tests()) {
      boolean isNew = test.status().isFailure() && test.standing() != TestResult.Standing.KNOWN;
      explained |= isNew || test.standing() == TestResult.Standing.FIXED;
      if (isNew && room-- > 0 && !console.isVerbose()) {
        console.heldBack(prefix, Line.split(Line.Kind.PLAIN, evidence(test)));
      }
    }
    fail(outcome.problem().orElseThrow());
  }

  private static String evidence(TestResult test) {
    var lines =
        new ArrayList<>((test.diff().isEmpty() ? test.output() : test.diff()).lines().toList());
    int over = lines.size() - 2 * EVIDENCE_AT_EACH_END;
    if (over > 1) {
      lines.subList(EVIDENCE_AT_EACH_END, EVIDENCE_AT_EACH_END + over).clear();
      lines.add(EVIDENCE_AT_EACH_END, "... " + over + " more lines are in logs/report.json");
    }
    lines.addFirst(
        Text.line("\"" + test.name() + "\" on " + test.platform() + ": " + test.reason()));
    return String.join("\n    ", lines);
  }

  public synchronized boolean warned() {
    return warned;
  }

  public synchronized String text() {
    return text.toString();
  }
}
