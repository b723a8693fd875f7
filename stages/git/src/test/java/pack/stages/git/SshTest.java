package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.command.AbstractCommandSupport;
import org.apache.sshd.server.config.keys.AuthorizedKeysAuthenticator;
import org.apache.sshd.server.keyprovider.SimpleGeneratorHostKeyProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real ssh client, and a server on loopback that runs the real git-upload-pack. */
@Tag("slow")
class SshTest extends InWorld {
  @TempDir Path keys;
  private SshServer server;
  private volatile boolean hangs;

  @BeforeEach
  void serve() throws IOException {
    boolean installed =
        Stream.of(System.getenv("PATH").split(":"))
            .anyMatch(folder -> Files.exists(Path.of(folder, "ssh")));
    assumeTrue(installed || "true".equals(System.getenv("CI")), "ssh is not installed");
    for (String name : List.of("known", "unknown")) {
      world.run(keys, List.of("ssh-keygen", "-q", "-t", "ecdsa", "-N", "", "-f", name));
    }
    server = SshServer.setUpDefaultServer();
    server.setHost("127.0.0.1");
    server.setKeyPairProvider(new SimpleGeneratorHostKeyProvider());
    server.setPublickeyAuthenticator(new AuthorizedKeysAuthenticator(keys.resolve("known.pub")));
    server.setCommandFactory((_, command) -> new UploadPack(command));
    server.start();
    Files.createSymbolicLink(keys.resolve("library"), library);
  }

  @AfterEach
  void stop() throws IOException {
    if (server != null) {
      server.stop(true);
    }
  }

  private final class UploadPack extends AbstractCommandSupport {
    UploadPack(String command) {
      super(command, null);
    }

    @Override
    public void run() {
      if (hangs) {
        return;
      }
      try {
        Process git = new ProcessBuilder("sh", "-c", getCommand()).start();
        Tunnel.spawn(() -> pump(getInputStream(), git.getOutputStream()));
        pump(git.getInputStream(), getOutputStream());
        onExit(git.onExit().join().exitValue());
      } catch (IOException e) {
        onExit(1);
      }
    }

    private boolean pump(InputStream from, OutputStream to) throws IOException {
      try (to) {
        byte[] buffer = new byte[4096];
        for (int n = from.read(buffer); n >= 0; n = from.read(buffer)) {
          to.write(buffer, 0, n);
          to.flush();
        }
      }
      return true;
    }
  }

  private void useKey(String name, String hostChecking) {
    world.environment.put(
        "GIT_SSH_COMMAND",
        "ssh -F /dev/null -o IdentityAgent=none -o KexAlgorithms=ecdh-sha2-nistp256 -i '%s' -o UserKnownHostsFile='%s' -o StrictHostKeyChecking=%s"
            .formatted(keys.resolve(name), keys.resolve("hosts"), hostChecking));
  }

  private String url() {
    return "ssh://git@127.0.0.1:" + server.getPort() + keys.resolve("library");
  }

  @Test
  void fetchesWithAKeyAndNeverPrompts() throws Exception {
    Path lib = declare(url(), "shallow = true");
    useKey("known", "ask");
    assertThat(world.pull().fails("Host key verification failed", "known_hosts").all())
        .doesNotContain("retry");
    useKey("unknown", "accept-new");
    world.pull().fails("Permission denied");
    useKey("known", "yes");
    world.pull().succeeds();
    world.assertAt(lib, second());
  }

  @Test
  void theDeadlineEndsTheSshProcess() throws Exception {
    declare(url());
    useKey("known", "accept-new");
    hangs = true;
    world
        .pull(
            new PullSettings(
                Map.of(), false, Optional.of(Duration.ofMillis(500)), Optional.of(0), Map.of()))
        .fails("timed out");
    ProcessHandle.current()
        .descendants()
        .forEach(left -> assertThat(left.onExit()).succeedsWithin(Duration.ofMinutes(1)));
  }
}
