package pack.app.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Locale;
import pack.api.PackException;

/** Where a shared cache is. Its text never shows a login. */
public final class Address {
  private final String shown;
  private final Shelf shelf;
  private final boolean readOnly;

  private Address(String shown, Shelf shelf, boolean readOnly) {
    this.shown = shown;
    this.shelf = shelf;
    this.readOnly = readOnly;
  }

  /**
   * Reads a URL, or the path of a folder from {@code dir}.
   *
   * @throws PackException with a message that does not repeat the text
   */
  public static Address of(String text, Path dir, boolean readOnly) {
    int start = text.indexOf("://");
    if (start < 0) {
      Path folder = dir.resolve(text).normalize();
      return new Address(folder.toString(), new FolderShelf(folder, !readOnly), readOnly);
    }
    String scheme = text.substring(0, start).strip().toLowerCase(Locale.ROOT);
    if (!scheme.equals("http") && !scheme.equals("https")) {
      throw new PackException("A cache is a folder, or a URL that starts with http:// or https://");
    }
    // People leave a "/" or an "@" in a password as it is, so the login ends at the last "@".
    String rest = text.substring(start + "://".length()).strip();
    int at = rest.lastIndexOf('@');
    URI base = base(scheme + "://" + rest.substring(at + 1));
    return new Address(
        base.toString(), new HttpShelf(base, login(rest.substring(0, Math.max(at, 0)))), readOnly);
  }

  private static URI base(String url) {
    try {
      var base = new URI(url.endsWith("/") ? url : url + "/");
      // URI knows no host with an underscore, which containers often have.
      URL server = base.toURL();
      if (!server.getHost().isEmpty()
          && server.getPort() <= 0xffff
          && base.getQuery() == null
          && base.getFragment() == null) {
        return base;
      }
    } catch (URISyntaxException | MalformedURLException _) {
      throw malformed();
    }
    throw malformed();
  }

  private static PackException malformed() {
    return new PackException(
        "A cache's URL has the form https://[USER:PASSWORD@]HOST[:PORT][/PATH]");
  }

  private static String login(String text) {
    try {
      String login = URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
      return login.isEmpty() || login.contains(":") ? login : login + ":";
    } catch (IllegalArgumentException _) {
      throw new PackException("In the login of a cache's URL, write \"%\" as \"%25\"");
    }
  }

  Shelf shelf() {
    return shelf;
  }

  boolean isReadOnly() {
    return readOnly;
  }

  @Override
  public String toString() {
    return shown;
  }
}
