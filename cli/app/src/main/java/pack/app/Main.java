package pack.app;

import java.util.List;
import pack.app.cli.Cli;

/** Starts pack. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments)));
  }

  /** {@link Training} comes through here too, so that this class is in the cache. */
  static int run(List<String> arguments) {
    return Cli.run(arguments);
  }
}
