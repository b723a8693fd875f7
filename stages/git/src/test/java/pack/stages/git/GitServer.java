package pack.stages.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** {@code git http-backend} on loopback, serving the repositories of a {@link World}. */
final class GitServer implements AutoCloseable {
  /** "user:password" that requests need, if any. */
  volatile String login = "";

  /** Where requests are redirected to, if anywhere. */
  volatile String redirect = "";

  /** What a request that fails says under Retry-After, if anything. */
  volatile String retryAfter = "";

  volatile boolean speaksVersion2 = true;
  volatile boolean hangs;
  volatile boolean cutsPacksShort;
  final AtomicInteger failuresLeft = new AtomicInteger();
  final Set<String> loginsSeen = ConcurrentHashMap.newKeySet();
  final List<Instant> times = new CopyOnWriteArrayList<>();
  final CountDownLatch hanging = new CountDownLatch(1);

  private final World world;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  private GitServer(World world, HttpServer server) throws IOException {
    this.world = world;
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  static GitServer http(World world) throws IOException {
    return new GitServer(world, HttpServer.create());
  }

  static GitServer https(World world, SSLContext identity) throws IOException {
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(identity));
    return new GitServer(world, server);
  }

  /** A new certificate for 127.0.0.1, which is also written to ~/authority.pem. */
  static SSLContext identity(World world) throws Exception {
    String keytool = Path.of(System.getProperty("java.home"), "bin/keytool").toString();
    var command = new ArrayList<>(List.of(keytool));
    command.addAll(
        List.of(
            "-J-XX:TieredStopAtLevel=1 -genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -keystore keys -storepass unused"
                .split(" ")));
    world.run(world.root, command);
    KeyStore store =
        KeyStore.getInstance(world.root.resolve("keys").toFile(), "unused".toCharArray());
    String encoded =
        Base64.getMimeEncoder().encodeToString(store.getCertificate("mykey").getEncoded());
    World.write(
        world.root.resolve("home/authority.pem"),
        "# Ours\n-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n\n");
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, "unused".toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return context;
  }

  int port() {
    return server.getAddress().getPort();
  }

  String url(String repository) {
    return (server instanceof HttpsServer ? "https" : "http")
        + "://127.0.0.1:"
        + port()
        + "/"
        + repository;
  }

  private void answer(HttpExchange exchange) throws IOException {
    times.add(Instant.now());
    try (exchange) {
      String header = exchange.getRequestHeaders().getFirst("Authorization");
      String given =
          header == null ? "" : new String(Base64.getDecoder().decode(header.substring(6)), UTF_8);
      loginsSeen.add(given);
      if (hangs) {
        hanging.countDown();
        new CountDownLatch(1).await();
      } else if (failuresLeft.getAndDecrement() > 0) {
        if (!retryAfter.isEmpty()) {
          exchange.getResponseHeaders().set("Retry-After", retryAfter);
        }
        exchange.sendResponseHeaders(retryAfter.isEmpty() ? 503 : 429, -1);
      } else if (!login.isEmpty() && !login.equals(given)) {
        exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"git\"");
        exchange.sendResponseHeaders(401, -1);
      } else if (!redirect.isEmpty()) {
        exchange.getResponseHeaders().set("Location", redirect + exchange.getRequestURI());
        exchange.sendResponseHeaders(302, -1);
      } else {
        serve(exchange);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve(HttpExchange exchange) throws IOException {
    var builder =
        new ProcessBuilder("git", "http-backend").redirectError(ProcessBuilder.Redirect.DISCARD);
    Map<String, String> env = builder.environment();
    env.putAll(world.environment);
    env.put("GIT_PROJECT_ROOT", world.root.toString());
    env.put("GIT_HTTP_EXPORT_ALL", "1");
    env.put("REQUEST_METHOD", exchange.getRequestMethod());
    env.put("PATH_INFO", exchange.getRequestURI().getPath());
    env.put("QUERY_STRING", Objects.toString(exchange.getRequestURI().getRawQuery(), ""));
    env.put("CONTENT_TYPE", header(exchange, "Content-Type"));
    env.put("HTTP_CONTENT_ENCODING", header(exchange, "Content-Encoding"));
    env.put("GIT_PROTOCOL", speaksVersion2 ? header(exchange, "Git-Protocol") : "");
    Process backend = builder.start();
    try (OutputStream in = backend.getOutputStream()) {
      exchange.getRequestBody().transferTo(in);
    }
    String[] reply =
        new String(backend.getInputStream().readAllBytes(), ISO_8859_1).split("\r\n\r\n", 2);
    int status = 200;
    for (String line : reply[0].split("\r\n")) {
      String[] field = line.split(": ", 2);
      if (field[0].equals("Status")) {
        status = Integer.parseInt(field[1].substring(0, 3));
      } else {
        exchange.getResponseHeaders().set(field[0], field[1]);
      }
    }
    int pack = reply[1].indexOf("PACK");
    String body = cutsPacksShort && pack >= 0 ? reply[1].substring(0, pack + 20) : reply[1];
    exchange.sendResponseHeaders(status, 0);
    exchange.getResponseBody().write(body.getBytes(ISO_8859_1));
  }

  private static String header(HttpExchange exchange, String name) {
    return Objects.toString(exchange.getRequestHeaders().getFirst(name), "");
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
