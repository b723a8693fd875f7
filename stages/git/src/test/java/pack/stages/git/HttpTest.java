package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpTest extends InWorld {
  private GitServer server;

  @BeforeEach
  void serve() throws IOException {
    server = GitServer.http(world);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static PullSettings latest(Duration timeout, int retries, Map<String, String> tokens) {
    return new PullSettings(Map.of(), true, Optional.of(timeout), Optional.of(retries), tokens);
  }

  @Test
  void fetchesOnlyThePinAndThenOnlyWhatIsNew() throws Exception {
    Path lib = declare(server.url("library"), "shallow = true");
    world.pull().succeeds();
    world.assertAt(lib, second());
    assertThat(world.git(lib, "rev-list", "--count", "--all")).isEqualTo("1");

    world.commit(library, "n", "4");
    pinTip();
    world.pull().succeeds().says("2 commits came in");
    world.assertAt(lib, world.head(library));
    assertThat(world.isShallow(lib)).isTrue();
  }

  @Test
  void aServerThatOffersOnlyRefsStillGivesThePin() throws Exception {
    server.speaksVersion2 = false;
    Path lib = declare(server.url("library"), "shallow = true");
    world.declare(project, "subreps/bad", server.url("library"), "1".repeat(40), "shallow = true");
    world.pull().fails("does not have the pinned commit");
    world.assertAt(lib, second());
  }

  @Test
  void aDeepeningThatBreaksOffLeavesTheRepositoryWhole() throws Exception {
    world.git(library, "switch", "-q", "-c", "custom", "main~2");
    String custom = world.commit(library, "custom", "1");
    Path lib =
        world.declare(
            project,
            "subreps/lib",
            server.url("library"),
            world.id(library, "main"),
            "shallow = true");
    world.pull().succeeds();
    world.pin(project, "subreps/lib", custom);
    world.pull(World.following("subreps/lib", "custom", Optional.empty())).succeeds();
    PullSettings fork =
        World.following(
            "subreps/lib",
            "custom",
            Optional.of(new PullSettings.Upstream(server.url("library"), "main")));

    server.cutsPacksShort = true;
    world.pull(fork).fails("cannot fetch from");
    world.assertAt(lib, custom);

    server.cutsPacksShort = false;
    world.pull(fork).succeeds();
    assertThat(world.id(lib, "HEAD^@")).isEqualTo(custom + "\n" + world.id(library, "main"));
    world.assertWhole(lib);
  }

  @Test
  void aPassingFailureIsRetriedAndALastingOneIsNot() throws Exception {
    declare(server.url("library"));
    server.failuresLeft.set(1);
    assertThat(world.pull().succeeds().says("503", "retry 1 of 2").lines()).hasSize(1);

    world.declare(project, "subreps/absent", server.url("absent"), second());
    assertThat(world.pull().fails("not found").all()).doesNotContain("retry");
  }

  @Test
  void aServerThatHangsMeetsTheDeadline() throws Exception {
    Path lib = declare(server.url("library"));
    server.hangs = true;
    world
        .pull(latest(Duration.ofMillis(100), 1, Map.of()))
        .fails("timed out after 100ms", "retry 1 of 1");
    assertThat(lib).isEmptyDirectory();
  }

  @Test
  void anInterruptStopsAFetch() throws Exception {
    declare(server.url("library"));
    server.hangs = true;
    Thread test = Thread.currentThread();
    Tunnel.spawn(() -> {
      server.hanging.await();
      test.interrupt();
      return null;
    });
    assertThatThrownBy(world::pull).isInstanceOf(InterruptedException.class);
    assertThat(world.git(project, "status", "--porcelain")).isEmpty();
    assertThat(project.resolve("subreps/.lib.pack-new")).doesNotExist();
  }

  @Test
  void aLoginComesFromNetrcOrATokenAndIsNeverShown() throws Exception {
    declare(server.url("library"));
    server.login = "me:s3cret";
    world.pull().fails("asks for a login", "~/.netrc", "credential helper");

    Path netrc = world.root.resolve("home/.netrc");
    World.write(netrc, "machine 127.0.0.1 login me password wr0ng\n");
    assertThat(world.pull().fails("refused the login from ~/.netrc").all())
        .doesNotContain("wr0ng", "retry");
    World.write(netrc, "machine 127.0.0.1\r\n  login me\r\n  password s3cret\r\n");
    world.pull().succeeds();

    server.login = "x-access-token:t0ken";
    world.environment.put("GITHUB_TOKEN", "t0ken");
    world.pull(World.latest()).fails("refused the login from ~/.netrc");
    world.pull(latest(Duration.ofMinutes(5), 0, Map.of("127.0.0.1", "GITHUB_TOKEN"))).succeeds();
  }

  @Test
  void aLoginInTheUrlIsUsedAndNeverShown() throws Exception {
    server.login = "me:s3c@r/et";
    String url = server.url("").replace("//", "//me:s3c@r%2Fet@");
    Path lib = declare(url + "library");
    world.declare(project, "subreps/absent", url + "absent", second());
    world.declare(
        project, "subreps/token", server.url("library").replace("//", "//t0ken@"), second());
    assertThat(world.pull().fails("not found", "refused the login from the URL").all())
        .doesNotContain("s3c", "t0ken");
    world.assertAt(lib, second());
  }

  @Test
  void aRedirectTakesNoLoginToAnotherHost() throws Exception {
    try (GitServer other = GitServer.http(world)) {
      server.login = "me:s3cret";
      other.login = "me:s3cret";
      server.redirect = "http://localhost:" + other.port();
      declare(server.url("library").replace("//", "//me:s3cret@"));
      world.pull().fails("localhost asks for a login");
      assertThat(other.loginsSeen).containsExactly("");
    }
  }

  @Test
  @Tag("slow")
  void httpsGoesThroughTheProxyOfTheEnvironment() throws Exception {
    SSLContext identity = GitServer.identity(world);
    try (GitServer secure = GitServer.https(world, identity);
        var proxy = new Tunnel(secure.port(), "gate:pr0xy")) {
      Path lib = declare(secure.url("library"));
      world.pull().fails("trust store");
      world.git(project, "config", "--global", "http.sslCAInfo", "~/absent.pem");
      world.pull().fails("absent.pem, which http.sslCAInfo", "no such file");
      world.git(
          project,
          "config",
          "--global",
          "http." + secure.url("") + ".sslCAInfo",
          "~/authority.pem");
      secure.login = "me:t0ken";
      world.environment.put("TOKEN", "me:t0ken");
      PullSettings settings = latest(Duration.ofMinutes(5), 0, Map.of("127.0.0.1", "TOKEN"));

      world.environment.put("https_proxy", "socks5://gate:pr0xy@127.0.0.1:" + proxy.port());
      assertThat(world.pull(settings).fails("must have the form").all()).doesNotContain("pr0xy");
      world.environment.put("https_proxy", "http://gate:wr0ng@127.0.0.1:" + proxy.port());
      assertThat(world.pull(settings).fails("through the proxy 127.0.0.1").all())
          .doesNotContain("wr0ng");

      world.environment.put("no_proxy", "localhost, 127.0.0.1");
      world.pull(settings).succeeds();
      assertThat(proxy.connections).hasValue(0);

      world.environment.remove("no_proxy");
      world.environment.put("https_proxy", "http://gate:pr0xy@127.0.0.1:" + proxy.port());
      String tip = world.commit(library, "n", "4");
      world.pull(settings).succeeds();
      world.assertAt(lib, tip);
      assertThat(proxy.connections.getAndSet(0)).isPositive();

      String named = world.environment.remove("https_proxy");
      world.git(lib, "config", "http." + secure.url("lib") + ".proxy", named);
      world.pull(settings).succeeds();
      assertThat(proxy.connections).hasValue(0);
      world.git(lib, "config", "http." + secure.url("library") + ".proxy", named);
      world.pull(settings).succeeds();
      assertThat(proxy.connections).hasPositiveValue();
    }
  }

  /** With a split index, the git program does the fetching. */
  private Path checkedOutOverHttp(boolean split) throws Exception {
    Path lib = declare(server.url("library"), "shallow = true");
    world.pull().succeeds();
    if (split) {
      world.git(lib, "update-index", "--split-index");
    }
    return lib;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCredentialHelperIsAskedAndATokenIsKeptFromIt(boolean split) throws Exception {
    Path lib = checkedOutOverHttp(split);
    server.login = "me:s3cret";
    world.pull(World.latest()).fails("asks for a login");
    world.git(project, "config", "--global", "credential.helper", "store");
    Path stored = world.root.resolve("home/.git-credentials");
    World.write(stored, "http://me:wr0ng@127.0.0.1:" + server.port() + "\n");
    assertThat(world.pull(World.latest()).fails("refused the login").all()).doesNotContain("wr0ng");
    assertThat(stored).isEmptyFile();

    world.environment.put("TOKEN", server.login);
    world.pull(latest(Duration.ofMinutes(5), 0, Map.of("127.0.0.1", "TOKEN"))).succeeds();
    assertThat(stored).isEmptyFile();

    World.write(stored, "http://me:s3cret@127.0.0.1:" + server.port() + "\n");
    String tip = world.commit(library, "n", "4");
    world.pull(World.latest()).succeeds();
    world.assertAt(lib, tip);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void retryAfterIsObeyedWithinTheDeadline(boolean split) throws Exception {
    checkedOutOverHttp(split);
    PullSettings settings = latest(Duration.ofMinutes(5), 1, Map.of());
    server.retryAfter = "3600";
    server.failuresLeft.set(1);
    world.pull(settings).fails("asks to wait 3600s, which is past the deadline");

    server.retryAfter = "1";
    server.failuresLeft.set(1);
    server.times.clear();
    world.pull(settings).succeeds().says("asks to wait 1s; retry 1 of 1");
    assertThat(Duration.between(server.times.get(0), server.times.get(1)))
        .isGreaterThanOrEqualTo(Duration.ofSeconds(1));
  }

  @Test
  void theGitProgramMeetsTheDeadlineToo() throws Exception {
    Path lib = checkedOutOverHttp(true);
    server.hangs = true;
    world.pull(latest(Duration.ofMillis(200), 0, Map.of())).fails("timed out after 200ms");
    world.assertAt(lib, second());
  }
}
