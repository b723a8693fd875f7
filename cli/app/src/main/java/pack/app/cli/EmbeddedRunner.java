package pack.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.support.Runner;

/** Runs pack inside another program, whose terminal and CI server it leaves alone. */
public final class EmbeddedRunner implements Runner {
  @Override
  public int run(List<String> arguments, Path folder, Path home, PrintWriter out, PrintWriter err) {
    return Cli.run(
        new Launch(
            arguments,
            folder.toAbsolutePath(),
            home,
            Optional.empty(),
            Map.of(),
            false,
            out,
            err,
            Optional.empty()));
  }
}
