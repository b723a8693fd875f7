package pack.app.cache;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.PackException;

/**
 * How to cache.
 *
 * @param size the most bytes that the local cache holds between runs
 * @param patience how long a shared cache may keep a run waiting
 */
public record Policy(long size, Optional<Address> shared, Duration patience) {
  public static final Policy USUAL = new Policy(2L << 30, Optional.empty(), Duration.ofSeconds(5));

  public Policy sharing(Address address) {
    return new Policy(size, Optional.of(address), patience);
  }

  /**
   * Takes a size such as {@code 500M} or {@code 1.5 GB}.
   *
   * @param source what the error calls the text
   */
  public Policy sized(String text, String source) {
    Matcher size =
        Pattern.compile("0|(\\d{1,9}(?:\\.\\d+)?) ?([KMGT])(?:I?B)?")
            .matcher(text.strip().toUpperCase(Locale.ROOT));
    if (!size.matches()) {
      throw new PackException(
          source + " is 0, or a size such as 500M or 10G, not \"" + text + "\"");
    }
    double bytes =
        size.group(1) == null
            ? 0
            : Math.scalb(Double.parseDouble(size.group(1)), 10 * " KMGT".indexOf(size.group(2)));
    return new Policy((long) bytes, shared, patience);
  }
}
