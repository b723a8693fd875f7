package pack.yaml;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Nearest;

/** The scalar types of settings, each read from text. */
public final class Scalars {
  private static final Pattern DURATION_PART =
      Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|h|d) *");

  private Scalars() {}

  static <T> JsonDeserializer<T> reader(String expected, Function<String, T> parse) {
    return new JsonDeserializer<>() {
      @Override
      public T getNullValue(DeserializationContext context) {
        throw Mismatch.expected(expected, ((TreeParser) context.getParser()).node());
      }

      // Every other scalar is required, which is checked earlier.
      @Override
      public Object getAbsentValue(DeserializationContext context) {
        return false;
      }

      @Override
      public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        Tree node = ((TreeParser) parser).node();
        if (!(node instanceof Tree.Text)) {
          throw Mismatch.expected(expected, node);
        }
        try {
          return parse.apply(parser.getText());
        } catch (NumberFormatException _) {
          throw Mismatch.expected(expected, node);
        } catch (IllegalArgumentException e) {
          throw new Mismatch(node.place(), String.valueOf(e.getMessage()));
        }
      }
    };
  }

  static boolean bool(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw new IllegalArgumentException("expected true or false, not \"" + text + "\"");
    };
  }

  /** Reads {@code 500ms}, {@code 1.5s} or {@code 1h30m}. A bare number is refused as ambiguous. */
  static Duration duration(String text) {
    Matcher part = DURATION_PART.matcher(text.toLowerCase(Locale.ROOT));
    double ms = 0;
    int end = 0;
    while (part.region(end, part.regionEnd()).lookingAt()) {
      int unit =
          switch (part.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "m" -> 60_000;
            case "h" -> 3_600_000;
            default -> 86_400_000;
          };
      ms += Double.parseDouble(part.group(1)) * unit;
      end = part.end();
    }
    if (end < text.length() || ms < 1 || ms > Duration.ofDays(365).toMillis()) {
      throw new IllegalArgumentException(
          "expected a time from 1ms to 365d with its unit, such as 30s, 5m or 1h30m, not \"%s\""
              .formatted(text));
    }
    return Duration.ofMillis(Math.round(ms));
  }

  static Object constant(Class<?> type, String text) {
    var names = new ArrayList<String>();
    for (Object constant : type.getEnumConstants()) {
      String name = spelling((Enum<?>) constant);
      if (name.equalsIgnoreCase(text)) {
        return constant;
      }
      names.add(name);
    }
    throw new IllegalArgumentException(
        "unknown value \"" + text + "\". " + Nearest.hint(text, names));
  }

  /** How files spell an enum constant: {@code up-to-date} for {@code UP_TO_DATE}. */
  public static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
