package pack.app;

import java.util.List;
import pack.app.cli.Cli;
import pack.app.pipeline.PipelineFile;

/** Starts pack. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments)));
  }

  static int run(List<String> arguments) {
    // databind takes as long to start as the command line and the YAML take to parse.
    Thread.ofPlatform().daemon().start(Main::prepareDatabind);
    return Cli.run(arguments);
  }

  private static void prepareDatabind() {
    PipelineFile.prepare();
  }
}
