package pack.app.report.console;

import java.util.ArrayList;
import java.util.List;
import pack.api.Log;
import pack.app.report.data.Line;

/** The lines of one try of one task. */
public final class TaskLog implements Log {
  private static final int MESSAGES_SHOWN_LATE = 10;

  private final String prefix;
  private final Console console;
  private final StringBuilder text = new StringBuilder();
  private final List<List<Line>> unseen = new ArrayList<>(0);
  private boolean warned;
  private boolean erred;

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
    erred |= kind == Line.Kind.ERROR;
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
    int room = erred ? 0 : MESSAGES_SHOWN_LATE;
    for (List<Line> message : unseen.reversed()) {
      if (message.getFirst().kind() == Line.Kind.OUTPUT || room-- > 0) {
        shown.add(message);
      }
    }
    shown.reversed().forEach(message -> console.heldBack(prefix, message));
    unseen.clear();
    error(problem);
  }

  public synchronized boolean warned() {
    return warned;
  }

  public synchronized String text() {
    return text.toString();
  }
}
