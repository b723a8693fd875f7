package pack.app;

import java.util.List;
import pack.app.cli.Cli;

/** Starts pack. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    int code = run(List.of(arguments));
    // System.exit searches every jar for a logger first, which a run that just returns is spared.
    if (code != 0 || isKeptAlive()) {
      System.exit(code);
    }
  }

  /** Whether a plugin has left a thread behind that the JVM would wait for. */
  private static boolean isKeptAlive() {
    var threads = new Thread[Thread.activeCount() + 1];
    int count = Thread.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (!threads[i].isDaemon() && !threads[i].equals(Thread.currentThread())) {
        return true;
      }
    }
    return count == threads.length;
  }

  /** {@link Training} comes through here too, so that this class is in the cache. */
  static int run(List<String> arguments) {
    return Cli.run(arguments);
  }
}
