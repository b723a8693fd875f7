package pack.stages.release.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import pack.support.Slashes;

/** Converts between file names and their form in a relative link. */
final class Address {
  private Address() {}

  /** The address of a relative path, and of a place in that file unless the fragment is empty. */
  static String of(Path path, String fragment) {
    String file = encode(Slashes.of(path)).replace("%2F", "/");
    return fragment.isEmpty() ? file : file + "#" + encode(fragment);
  }

  /** The address of one file of the site within another. */
  static String between(Path from, Path to, String fragment) {
    Path folder = Path.of("/").resolve(from).resolve("..").normalize();
    return of(folder.relativize(Path.of("/").resolve(to)), fragment);
  }

  /** Undoes percent escapes. Any other percent sign, and a plus, stand for themselves. */
  static String decode(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
