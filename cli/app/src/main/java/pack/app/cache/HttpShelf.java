package pack.app.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Base64;
import java.util.Optional;

/** A shelf on a server that speaks Bazel's HTTP cache protocol. */
final class HttpShelf implements Shelf {
  private final URI base;
  private final Optional<String> authorization;

  /** The login is {@code user:password}, or empty. */
  HttpShelf(URI base, String login) {
    this.base = base;
    authorization =
        login.isEmpty()
            ? Optional.empty()
            : Optional.of("Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
  }

  @Override
  public Optional<InputStream> open(String name) throws IOException {
    HttpURLConnection request = request("GET", name);
    return found(request) ? Optional.of(request.getInputStream()) : Optional.empty();
  }

  @Override
  public boolean has(String name) throws IOException {
    return found(request("HEAD", name));
  }

  @Override
  public void put(String name, long size, Content content) throws IOException {
    HttpURLConnection request = request("PUT", name);
    request.setDoOutput(true);
    request.setFixedLengthStreamingMode(size);
    request.setRequestProperty("Content-Type", "application/octet-stream");
    try (OutputStream out = request.getOutputStream()) {
      content.writeTo(out);
    }
    if (!found(request)) {
      throw refusal(request);
    }
    request.getInputStream().close();
  }

  private HttpURLConnection request(String method, String name) throws IOException {
    var request = (HttpURLConnection) base.resolve(name).toURL().openConnection();
    request.setRequestMethod(method);
    // The login is for this server alone.
    request.setInstanceFollowRedirects(false);
    if (authorization.isPresent()) {
      request.setRequestProperty("Authorization", authorization.get());
    }
    return request;
  }

  private static boolean found(HttpURLConnection request) throws IOException {
    int status = request.getResponseCode();
    if (status / 100 == 2) {
      return true;
    }
    // Closing the page about the error frees the connection for the next request.
    InputStream page = request.getErrorStream();
    if (page != null) {
      page.close();
    }
    if (status != HttpURLConnection.HTTP_NOT_FOUND) {
      throw refusal(request);
    }
    return false;
  }

  /** Gives none of the server's own words, which could repeat the login. */
  private static IOException refusal(HttpURLConnection request) throws IOException {
    int status = request.getResponseCode();
    String hint =
        switch (status) {
          case 401, 403 -> "; check the login";
          case 413 -> "; a file is too large for it";
          case 507 -> "; it is full";
          default -> "";
        };
    return new IOException(
        "it answered " + request.getRequestMethod() + " with HTTP status " + status + hint);
  }
}
