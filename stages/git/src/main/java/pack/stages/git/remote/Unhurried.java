package pack.stages.git.remote;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import pack.api.Exit;
import pack.api.Processes;

/**
 * An ssh child as the {@link Process} that JGit expects. When the connection ends, JGit destroys
 * the process and asks for its exit code at once, which would lose ssh's last words.
 */
final class Unhurried extends Process {
  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);

  /** What ssh itself exits with when the connection fails. */
  private static final int BROKEN = 255;

  private final Processes.Child child;

  Unhurried(Processes.Child child) {
    this.child = child;
  }

  @Override
  public OutputStream getOutputStream() {
    return child.stdin();
  }

  @Override
  public InputStream getInputStream() {
    return child.stdout();
  }

  @Override
  public InputStream getErrorStream() {
    return child.stderr();
  }

  @Override
  public int waitFor() {
    return exitValue();
  }

  @Override
  public int exitValue() {
    try {
      return child.await(TIME_TO_EXIT).orElse(null) instanceof Exit.Code(int code) ? code : BROKEN;
    } catch (IOException _) {
      return BROKEN;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return BROKEN;
    }
  }

  /** Hangs up, and gives it a moment to end. {@link OpenSsh#stop} deals with one that does not. */
  @Override
  public void destroy() {
    try {
      child.stdin().close();
    } catch (IOException _) {
      // It has hung up first.
    }
    exitValue();
  }
}
