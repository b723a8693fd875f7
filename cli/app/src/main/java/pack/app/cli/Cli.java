package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.app.disk.Troubles;
import pack.app.pipeline.PipelineFile;
import pack.app.report.Invocation;
import pack.app.report.Reporter;
import pack.app.report.console.GitHub;

/** Runs what the command line asks for, and turns every ending into an exit code. */
public final class Cli {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  /**
   * Only for {@code pack watch}: nothing has run, since the plan was made in the midst of saves.
   */
  static final int TOO_EARLY = -1;

  private final Launch launch;
  private final PrintWriter out;
  private final PrintWriter err;
  private Path root;

  /** Set once this start is known to be a run, whose failure the logs must show. */
  private @Nullable Invocation run;

  private Cli(Launch launch) {
    this.launch = launch;
    out = launch.out();
    err = launch.err();
    root = launch.folder();
  }

  public static int run(List<String> arguments) {
    return run(Launch.ofProcess(arguments));
  }

  static int run(Launch launch) {
    return new Cli(launch).run();
  }

  private int run() {
    try {
      int code = dispatch();
      if (out.checkError() && code == OK) {
        err.println("pack: cannot write to standard output");
        return FAILED;
      }
      return code;
    } catch (PackException | InvalidPathException e) {
      return refuse(Troubles.describe(e), BAD_INPUT);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      return refuse(Troubles.describe(e), FAILED);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private int refuse(String message, int code) {
    GitHub.detect(out, root, launch.env()).ifPresent(github -> github.error(message));
    out.flush();
    err.println("pack: " + message);
    try {
      if (run != null) {
        Reporter.failedEarly(run, message);
      }
    } catch (IOException e) {
      err.println("pack: " + Troubles.describe(e));
    }
    return code;
  }

  /** Learns where pack works, and whether it is to make a run there. */
  private void begin(Session session, boolean isRun) {
    root = session.folders().root();
    run = isRun ? session.invocation() : null;
  }

  private int dispatch() throws IOException, InterruptedException {
    Optional<Request> plain = Request.plain(launch.arguments());
    if (plain.isEmpty()) {
      if (launch.watch().isPresent()) {
        var _ = launch.watch().get().mayStart();
      }
      PipelineFile.prepare();
      return new FullCommandLine(launch, this::begin).run();
    }
    Request request = plain.get();
    try (var session = new Session(request.location(), launch)) {
      begin(session, !request.has("--dry-run"));
      if (!request.has("--dry-run")) {
        Optional<Boolean> passed = session.shortcuts().repeat(launch.arguments(), request.level());
        if (passed.isPresent()) {
          return passed.get() ? OK : FAILED;
        }
        session.workAhead();
      }
      Packing packing = Packing.of(request, session);
      return launch.watch().isEmpty() || launch.watch().get().mayStart()
          ? packing.run()
          : TOO_EARLY;
    }
  }
}
