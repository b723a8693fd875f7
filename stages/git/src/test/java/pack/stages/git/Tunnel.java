package pack.stages.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** A proxy on loopback that asks for a login, and then connects to one port of loopback. */
final class Tunnel implements AutoCloseable {
  final AtomicInteger connections = new AtomicInteger();
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final int target;
  private final String login;

  Tunnel(int target, String login) throws IOException {
    this.target = target;
    this.login = Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
    spawn(() -> {
      while (true) {
        Socket client = listener.accept();
        spawn(() -> serve(client));
      }
    });
  }

  int port() {
    return listener.getLocalPort();
  }

  private long serve(Socket client) throws IOException {
    try (client) {
      var request = new StringBuilder();
      for (int c = 0; c >= 0 && request.indexOf("\r\n\r\n") < 0; ) {
        c = client.getInputStream().read();
        request.append((char) c);
      }
      if (request.indexOf(login) < 0) {
        reply(
            client,
            "407 Proxy Authentication Required\r\nProxy-Authenticate: Basic realm=\"proxy\"\r\nContent-Length: 0\r\nConnection: close");
        return 0;
      }
      connections.incrementAndGet();
      try (var server = new Socket(InetAddress.getLoopbackAddress(), target)) {
        reply(client, "200 Connected");
        spawn(() -> client.getInputStream().transferTo(server.getOutputStream()));
        return server.getInputStream().transferTo(client.getOutputStream());
      }
    }
  }

  private static void reply(Socket client, String status) throws IOException {
    client.getOutputStream().write(("HTTP/1.1 " + status + "\r\n\r\n").getBytes(UTF_8));
  }

  /** Runs until a socket closes under it. */
  static void spawn(Callable<?> job) {
    Thread.ofPlatform().daemon().start(new java.util.concurrent.FutureTask<>(job));
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
