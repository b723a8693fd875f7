package pack.app.report.console;

import pack.api.Log;
import pack.app.report.data.Line;

/** The lines of one try of one task. */
public final class TaskLog implements Log {
  private final String prefix;
  private final Console console;
  private final StringBuilder text = new StringBuilder();
  private boolean warned;

  public TaskLog(String prefix, Console console) {
    this.prefix = prefix;
    this.console = console;
  }

  @Override
  public void line(String message) {
    add(Line.Kind.PLAIN, message);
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
    for (Line line : Line.split(kind, message)) {
      line.store(text);
      console.live(prefix, line);
    }
  }

  /** Shows the stored lines of a task that is up to date, without collecting them again. */
  public synchronized void replay(String stored) {
    for (Line line : Line.parse(stored)) {
      warned |= line.kind() == Line.Kind.WARNING;
      console.replayed(prefix, line);
    }
  }

  /** Logs why the step failed, after any of its lines that the console has held back. */
  public synchronized void fail(String problem) {
    console.heldBack(prefix, Line.parse(text.toString()));
    error(problem);
  }

  public synchronized boolean warned() {
    return warned;
  }

  public synchronized String text() {
    return text.toString();
  }
}
