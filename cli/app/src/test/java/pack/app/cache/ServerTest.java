package pack.app.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pack.api.PackException;
import pack.app.disk.FileTrees;

/** A cache behind Bazel's HTTP protocol. */
@Timeout(50)
class ServerTest {
  private static Nginx nginx;

  @TempDir Path temp;
  private Clone one;
  private Clone other;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    nginx = new Nginx(folder);
  }

  @AfterAll
  static void stop() {
    if (nginx != null) {
      nginx.close();
    }
  }

  @BeforeEach
  void makeClones() throws IOException {
    one = new Clone(temp.resolve("one")).write("out/a", "a".repeat(2000)).write("out/nil", "");
    other = new Clone(temp.resolve("other"));
  }

  @Test
  void theEntryGoesUpLastAndAnotherCloneGetsIt() throws IOException {
    one.sharing(nginx.url("", "order")).keep("task");
    other.sharing(nginx.url("", "order/")).restore("task").orElseThrow();

    assertThat(other.read("out/a")).isEqualTo(one.read("out/a"));
    assertThat(other.read("out/nil")).isEmpty();
    assertThat(Files.readAllLines(nginx.folder().resolve("access.log")))
        .filteredOn(line -> line.startsWith("PUT /order/"))
        .hasSize(3)
        .contains("PUT /order/cas/" + one.hash("out/a") + " 201")
        .endsWith("PUT /order/ac/" + Clone.key("task") + " 201");
    assertThat(one.notes).isEmpty();
  }

  @Test
  void aServersFolderIsACacheFolder() throws IOException {
    one.sharing(nginx.folder().resolve("data/served")).keep("task");
    assertThat(other.sharing(nginx.url("", "served")).restore("task")).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {Nginx.PASSWORD, "s3cret%2F%40+word"})
  void logsInWithThePasswordOfTheUrl(String password) throws IOException {
    one.sharing(nginx.url("ci:" + password, "private")).keep(password);
    assertThat(other.sharing(nginx.url("ci:" + password, "private")).restore(password)).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "private, 401; check the login",
    "small, takes no more entries",
    "full, takes no more entries",
    "broken, status 500",
    "portal, no ActionResult",
    "moved, status 302"
  })
  void aBadServerCostsOneNoteWithoutTheLogin(String path, String said) throws IOException {
    assertThat(troubleOf(one.sharing(nginx.url("ci:wr0ng", path)))).contains(said, "127.0.0.1");
  }

  @Test
  void aServerThatIsDownCostsOneNote() throws IOException {
    var closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    closed.close();
    assertThat(troubleOf(one.sharing(urlOf(closed)))).contains("refused");
  }

  @Test
  void aSilentServerIsGivenUp() throws IOException {
    one.patience = Duration.ofMillis(200);
    try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      assertThat(troubleOf(one.sharing(urlOf(silent)))).contains("too slow");
    }
  }

  @Test
  void aServerThatTricklesIsGivenUp() throws IOException {
    other.sharing(nginx.url("", "good")).write("out/a", "a").keep("task 0");
    one.patience = Duration.ofMillis(200);
    assertThat(troubleOf(one.sharing(nginx.url("", "trickle")))).contains("too slow");
  }

  @Test
  void anUploadThatIsNeverReadIsGivenUp() throws IOException {
    one.patience = Duration.ofMillis(200);
    try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      one.sharing(urlOf(silent)).keep("task");
    }
    assertThat(one.notes).singleElement().asString().contains("too slow");
    one.shared = Optional.empty();
    assertThat(one.restore("task")).isPresent();
  }

  private static String urlOf(ServerSocket socket) {
    return "http://ci:wr0ng@127.0.0.1:" + socket.getLocalPort();
  }

  /** The only note of a run of three tasks, none of which may be restored. */
  private static String troubleOf(Clone clone) throws IOException {
    try (Cache cache = clone.open()) {
      for (int i = 0; i < 3; i++) {
        FileTrees.delete(clone.root.resolve("out"));
        String key = Clone.key("task " + i);
        assertThat(clone.restore("task " + i, cache)).isEmpty();
        clone.write("out/a", Integer.toString(i).repeat(2000));
        cache.keep(key, clone.slots(), new Result("", List.of(), new TreeMap<>()), true);
      }
    }
    assertThat(clone.notes).singleElement().asString().doesNotContain("wr0ng");
    return clone.notes.getFirst();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grpc://ci:wr0ng@localhost",
        "http://ci:wr0ng@",
        "http://ci:wr0ng",
        "http://ci:wr0ng@local host",
        "http://ci:wr0ng%@localhost",
        "http://ci:wr0ng@localhost:99999",
        "http://localhost/?token=wr0ng"
      })
  void aBadAddressIsAnErrorThatDoesNotRepeatIt(String url) {
    assertThatThrownBy(() -> Address.of(url, temp, false))
        .isInstanceOf(PackException.class)
        .hasNoCause()
        .hasMessageNotContaining("wr0ng");
  }
}
