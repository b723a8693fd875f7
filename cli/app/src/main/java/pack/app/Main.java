package pack.app;

import java.util.List;
import pack.app.cli.Cli;

/** Starts pack. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Cli.run(List.of(arguments)));
  }
}
