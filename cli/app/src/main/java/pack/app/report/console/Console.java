package pack.app.report.console;

import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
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
    /** Also progress, notes and what commands print. */
    NORMAL,
    /** Every line, those of tasks that are up to date too, and every reason. */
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

  /** In a pipe, progress is shown after this much silence, which doubles each time. */
  private static final long FIRST_SILENCE_MS = 5_000;

  private static final long LONGEST_SILENCE_MS = 30_000;

  private final PrintWriter out;
  private final PrintWriter err;
  private final Level level;
  private final boolean terminal;
  private volatile @Nullable TimedLog timed;
  private final Set<String> noted = ConcurrentHashMap.newKeySet();
  private final LongSupplier clock;
  private int displayed;
  private long lastPrinted;
  private long silence = FIRST_SILENCE_MS;

  public Console(PrintWriter out, PrintWriter err, Level level, boolean terminal) {
    this(out, err, level, terminal, System::nanoTime);
  }

  Console(PrintWriter out, PrintWriter err, Level level, boolean terminal, LongSupplier clock) {
    this.clock = clock;
    lastPrinted = clock.getAsLong();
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

  boolean isVerbose() {
    return level == Level.VERBOSE;
  }

  /** Whether the closing table is wanted. */
  public boolean isInteractive() {
    return terminal && level != Level.QUIET;
  }

  /** Whether {@link #display} would show anything now. */
  public synchronized boolean wantsProgress() {
    return level != Level.QUIET
        && (terminal || (clock.getAsLong() - lastPrinted) / 1_000_000 >= silence);
  }

  /** Shows a line of a running task, and returns whether it was shown. */
  boolean live(String prefix, Line line) {
    Level from =
        switch (line.kind()) {
          case ERROR, WARNING -> Level.QUIET;
          case OUTPUT -> Level.NORMAL;
          case NOTE -> noted.add(line.text()) ? Level.NORMAL : Level.VERBOSE;
          case PLAIN -> Level.VERBOSE;
        };
    show(prefix, line, from);
    return level.compareTo(from) >= 0;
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
      case PLAIN, OUTPUT -> say(text, Colour.NONE, from);
    }
  }

  /** Shows lines of a failed task that were not shown as they came. */
  synchronized void heldBack(String prefix, List<Line> lines) {
    for (Line line : lines) {
      print(err, prefix + ": " + line.text(), Colour.NONE);
    }
  }

  public void note(String text) {
    say("NOTE: " + text, Colour.CYAN, Level.NORMAL);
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
    lastPrinted = clock.getAsLong();
    if (to.equals(err)) {
      out.flush();
    }
    to.println(terminal && colour != Colour.NONE ? colour.code + text + "\033[0m" : text);
    if (to.equals(err)) {
      err.flush();
    }
  }

  /**
   * Shows how far the run is, and then what is running. On a terminal this replaces the display,
   * whose lines do not wrap, so that their number is known. In a pipe it is one line after a
   * silence.
   */
  public synchronized void display(List<String> lines) {
    erase();
    if (lines.isEmpty() || !wantsProgress()) {
      return;
    }
    if (!terminal) {
      progress(String.join(" |", lines.subList(0, Math.min(lines.size(), 3))).replace("  ", " "));
      silence = Math.min(2 * silence, LONGEST_SILENCE_MS);
    } else {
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
}
