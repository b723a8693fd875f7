package pack.stages.git.remote;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;

/**
 * An ssh process as JGit expects one. When the connection ends, JGit destroys the process and asks
 * for its exit code at once. With a plain process that throws, and loses ssh's last words.
 */
final class Unhurried extends Process {
  private static final int SECONDS_TO_EXIT = 2;

  private final Process process;

  Unhurried(Process process) {
    this.process = process;
  }

  @Override
  public OutputStream getOutputStream() {
    return process.getOutputStream();
  }

  @Override
  public InputStream getInputStream() {
    return process.getInputStream();
  }

  @Override
  public InputStream getErrorStream() {
    return process.getErrorStream();
  }

  @Override
  public int waitFor() throws InterruptedException {
    return process.waitFor();
  }

  @Override
  public int exitValue() {
    return process.onExit().join().exitValue();
  }

  /** Leaves the streams open, so that what is in them can be read. */
  @Override
  public void destroy() {
    process.onExit().completeOnTimeout(process, SECONDS_TO_EXIT, TimeUnit.SECONDS).join();
    OpenSsh.kill(process);
  }
}
