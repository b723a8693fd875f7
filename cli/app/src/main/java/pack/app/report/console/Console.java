package pack.app.report.console;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pack.app.report.data.Line;

/**
 * What the user sees of a run. Warnings and errors go to standard error. On a terminal there is
 * colour, and a display of what is running below the lines. Every line goes to the timed log too.
 */
public final class Console {
  /** How much is shown. */
  public enum Level {
    /** Warnings, errors and the lines of failed tasks. */
    QUIET,
    /** Also the lines of tasks that run. */
    NORMAL,
    /** Also the stored lines of tasks that are up to date, and every reason. */
    VERBOSE
  }

  /** A terminal's colours. */
  public enum Colour {
    NONE(""),
    DIM("\033[2m"),
    RED("\033[31m"),
    GREEN("\033[32m"),
    YELLOW("\033[33m"),
    CYAN("\033[36m");

    private final String code;

    Colour(String code) {
      this.code = code;
    }
  }

  private final PrintWriter out;
  private final PrintWriter err;
  private final Level level;
  private final boolean terminal;
  private volatile @Nullable TimedLog timed;
  private int displayed;

  public Console(PrintWriter out, PrintWriter err, Level level, boolean terminal) {
    this.out = out;
    this.err = err;
    this.level = level;
    this.terminal = terminal;
  }

  public PrintWriter out() {
    return out;
  }

  public void copyTo(TimedLog log) {
    timed = log;
  }

  /** Whether the display and the closing table are wanted. */
  public boolean isInteractive() {
    return terminal && level != Level.QUIET;
  }

  void live(String prefix, Line line) {
    show(prefix, line, Level.NORMAL);
  }

  void replayed(String prefix, Line line) {
    show(prefix, line, Level.VERBOSE);
  }

  private void show(String prefix, Line line, Level from) {
    String text = prefix + ": " + line.text();
    switch (line.kind()) {
      case ERROR -> problem(text, Colour.RED);
      case WARNING -> problem(text, Colour.YELLOW);
      case NOTE -> say(text, Colour.CYAN, from);
      case PLAIN -> say(text, Colour.NONE, from);
    }
  }

  /** Shows the lines of a failed task that {@code -q} kept off the console. */
  synchronized void heldBack(String prefix, List<Line> lines) {
    for (Line line : level == Level.QUIET ? lines : List.<Line>of()) {
      if (line.kind() == Line.Kind.PLAIN || line.kind() == Line.Kind.NOTE) {
        print(err, prefix + ": " + line.text(), Colour.NONE);
      }
    }
  }

  public void progress(String text) {
    say(text, Colour.DIM, Level.NORMAL);
  }

  public void detail(String text) {
    say(text, Colour.DIM, Level.VERBOSE);
  }

  /** Shows a line if the level is at least {@code from}. */
  public void say(String text, Colour colour, Level from) {
    record(text);
    if (level.compareTo(from) >= 0) {
      print(out, text, colour);
    }
  }

  public void problem(String text, Colour colour) {
    record(text);
    print(err, text, colour);
  }

  private void record(String text) {
    TimedLog log = timed;
    if (log != null) {
      log.add(text);
    }
  }

  private synchronized void print(PrintWriter to, String text, Colour colour) {
    erase();
    if (to.equals(err)) {
      out.flush();
    }
    to.println(terminal && colour != Colour.NONE ? colour.code + text + "\033[0m" : text);
    if (to.equals(err)) {
      err.flush();
    }
  }

  /** Replaces the display. Its lines do not wrap, so that their number is known. */
  public synchronized void display(List<String> lines) {
    erase();
    if (!lines.isEmpty()) {
      out.print("\033[?7l" + Colour.CYAN.code + String.join("\n", lines) + "\033[0m\033[?7h\n");
      displayed = lines.size();
    }
  }

  private void erase() {
    if (displayed > 0) {
      out.print("\r\033[" + displayed + "A\033[J");
      displayed = 0;
    }
  }

  public synchronized void flush() {
    out.flush();
    TimedLog log = timed;
    if (log != null) {
      log.flush();
    }
  }

  /** A time for people: {@code 80ms}, {@code 1.5s}, {@code 2m05s}. */
  public static String time(long ms) {
    if (ms < 1000) {
      return ms + "ms";
    }
    long seconds = ms / 1000;
    return seconds < 60
        ? seconds + "." + ms % 1000 / 100 + "s"
        : seconds / 60 + "m" + Long.toString(100 + seconds % 60).substring(1) + "s";
  }
}
