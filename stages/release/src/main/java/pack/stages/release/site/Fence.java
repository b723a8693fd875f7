package pack.stages.release.site;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Nearest;
import pack.api.PackException;

/**
 * The info string of a fenced block, such as {@code java include="../samples/A B.java" region=x}.
 */
record Fence(String language, Optional<String> include, Optional<String> region) {
  private static final Pattern WORD = Pattern.compile("(?:([^\\s=]+)=)?(?:\"([^\"]*)\"|(\\S+))");
  private static final List<String> KEYS = List.of("include", "region");

  static Fence parse(String info) {
    String language = "";
    String include = null;
    String region = null;
    Matcher word = WORD.matcher(info);
    while (word.find()) {
      String value = word.group(2) == null ? word.group(3) : word.group(2);
      String key = word.group(1);
      if (key == null && word.start() == 0) {
        language = value.toLowerCase(Locale.ROOT);
      } else if ("include".equals(key)) {
        include = value;
      } else if ("region".equals(key)) {
        region = value;
      } else if (key == null) {
        throw new PackException(
            "unexpected \"" + value + "\" after the language. Put a path with spaces in quotes.");
      } else {
        throw new PackException("unknown option \"" + key + "\". " + Nearest.hint(key, KEYS));
      }
    }
    if (region != null && include == null) {
      throw new PackException("region= needs include=");
    }
    return new Fence(language, Optional.ofNullable(include), Optional.ofNullable(region));
  }
}
