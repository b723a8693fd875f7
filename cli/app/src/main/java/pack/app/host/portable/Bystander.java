package pack.app.host.portable;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Knows of Ctrl-C before the JVM does. Children get it together with pack, and one may answer with
 * half an output and exit code 0 before pack has stopped the run. So an idle shell stands among
 * them. It gets the signal in the same system call, and from then on it cannot answer.
 */
final class Bystander implements Follower.Witness {
  /** After this it was a signal that does not stop pack, such as SIGQUIT. */
  private static final long TIME_TO_NOTICE_MS = 5000;

  /** Windows tells one process after another, so there no answer would prove anything. */
  private static final long ON_WINDOWS_MS = 250;

  private final @Nullable Process shell;

  Bystander() throws IOException {
    shell =
        PortableHost.WINDOWS
            ? null
            : new ProcessBuilder("/bin/sh", "-c", "while read -r _; do echo; done")
                .redirectError(Redirect.DISCARD)
                .start();
  }

  boolean isGone() {
    return shell != null && !shell.isAlive();
  }

  @Override
  public void vouch(CountDownLatch ended) throws IOException, InterruptedException {
    if (shell == null) {
      var _ = ended.await(ON_WINDOWS_MS, TimeUnit.MILLISECONDS);
    } else if (!answers(shell) && !ended.await(TIME_TO_NOTICE_MS, TimeUnit.MILLISECONDS)) {
      throw new IOException("a signal reached pack's children, so its exit code says nothing");
    }
  }

  private synchronized boolean answers(Process idle) {
    try {
      idle.getOutputStream().write('\n');
      idle.getOutputStream().flush();
      return idle.getInputStream().read() >= 0;
    } catch (IOException _) {
      return false;
    }
  }

  void dismiss() {
    if (shell != null) {
      shell.destroy();
    }
  }
}
