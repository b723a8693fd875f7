package pack.app.cache;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real nginx on loopback, which serves a cache well at one path and badly at others. */
final class Nginx implements AutoCloseable {
  static final String PASSWORD = "s3cret/@+word";

  private static final Path PROGRAM = Path.of("/usr/sbin/nginx");
  private static final String CONFIGURATION =
      """
      daemon off;
      master_process off;
      pid nginx.pid;
      events {}
      http {
        log_format short '$request_method $uri $status';
        access_log access.log short;
        client_body_temp_path body;
        proxy_temp_path body;
        fastcgi_temp_path body;
        uwsgi_temp_path body;
        scgi_temp_path body;
        server {
          listen 127.0.0.1:%d;
          root data;
          dav_methods PUT;
          create_full_put_path on;
          client_max_body_size 0;
          location /private/ { auth_basic cache; auth_basic_user_file logins; }
          location /small/ { client_max_body_size 1k; }
          location /full/ { if ($request_method = PUT) { return 507; } }
          location /broken/ { return 500; }
          location /portal/ { return 200 '<html>Please log in</html>'; }
          location /moved/ { return 302 /good/; }
          location /trickle/ { alias data/good/; limit_rate 20; }
        }
      }
      """;

  private final Path folder;
  private final int port;
  private final Process process;

  Nginx(Path folder) throws IOException, InterruptedException {
    assumeTrue(Files.exists(PROGRAM) || "true".equals(System.getenv("CI")), "nginx is missing");
    this.folder = folder;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Files.createDirectories(folder.resolve("data"));
    Files.writeString(folder.resolve("logins"), "ci:{PLAIN}" + PASSWORD + "\n");
    Files.writeString(folder.resolve("nginx.conf"), CONFIGURATION.formatted(port));
    Path errors = folder.resolve("errors.log");
    process =
        new ProcessBuilder(
                PROGRAM.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr")
            .redirectErrorStream(true)
            .redirectOutput(errors.toFile())
            .start();
    // It writes this file once it listens.
    while (!Files.exists(folder.resolve("nginx.pid"))) {
      if (!process.isAlive()) {
        throw new IOException("nginx did not start: " + Files.readString(errors));
      }
      Thread.sleep(10);
    }
  }

  String url(String login, String path) {
    return "http://" + login + (login.isEmpty() ? "" : "@") + "127.0.0.1:" + port + "/" + path;
  }

  Path folder() {
    return folder;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
