package pack.app.host.portable;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Knows of Ctrl-C before the JVM does. Children get it together with pack, and one may answer with
 * half an output and exit code 0 before pack has stopped the run. So an idle shell stands among
 * them. It gets the signal in the same system call, and from then on it cannot answer.
 */
final class Bystander {
  /** A shell that somebody else has killed costs this once. */
  private static final Duration AFTER_A_SIGNAL = Duration.ofSeconds(10);

  /** Windows tells one process after another, so there no answer would prove anything. */
  private static final Duration ON_WINDOWS = Duration.ofMillis(250);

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

  /** How long pack may yet need to notice a signal that has ended a child just now. */
  synchronized Duration doubt() {
    if (shell == null) {
      return ON_WINDOWS;
    }
    try {
      shell.getOutputStream().write('\n');
      shell.getOutputStream().flush();
      return shell.getInputStream().read() < 0 ? AFTER_A_SIGNAL : Duration.ZERO;
    } catch (IOException _) {
      return AFTER_A_SIGNAL;
    }
  }

  void dismiss() {
    if (shell != null) {
      shell.destroy();
    }
  }
}
