package pack.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The command line as it is recorded, without the values of {@code --var} or URLs' credentials. */
final class Arguments {
  private static final String HIDDEN = "...";
  private static final String VAR = "--var";
  private static final String EXEC = "pack exec";
  private static final String NEEDS_NO_QUOTES = "-_./=:,@+%";

  /** The options that choose the pipeline. Each takes a value, which may be attached. */
  private static final List<String> PLACING = List.of(VAR, "--directory", "--file", "-C", "-f");

  /** Each secret with a little of what surrounds it, and what stands for that. */
  private final List<Map.Entry<String, String>> secrets = new ArrayList<>();

  private final StringJoiner command = new StringJoiner(" ").add("pack");
  private final StringJoiner exec = new StringJoiner(" ").add(EXEC);

  Arguments(List<String> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      String option = placing(word);
      if (option.isEmpty() || (option.equals(word) && i + 1 == arguments.size())) {
        command.add(quoted(url(word)));
      } else if (option.equals(word)) {
        place(option, arguments.get(++i));
      } else {
        place(option, word.substring(option.length() + (word.startsWith(option + "=") ? 1 : 0)));
      }
    }
  }

  private static String placing(String word) {
    for (String option : PLACING) {
      if (word.equals(option) || word.startsWith(option.startsWith("--") ? option + "=" : option)) {
        return option;
      }
    }
    return "";
  }

  private void place(String option, String value) {
    String whole = option + " " + quoted(value);
    exec.add(whole);
    if (option.equals(VAR)) {
      String hidden = value.substring(0, value.indexOf('=') + 1) + HIDDEN;
      command.add(secret(whole, option + " " + quoted(hidden)));
      secret('"' + value + '"', '"' + hidden + '"');
    } else {
      command.add(whole);
    }
  }

  /** The command line, as a shell would take it. */
  String command() {
    return command.toString();
  }

  /** Adds to a test's rerun line the options that choose the pipeline, which no stage can see. */
  String rerun(String line) {
    return line.startsWith(EXEC + " ") ? exec + line.substring(EXEC.length()) : line;
  }

  /** A text that may quote the command line, such as an error's message or a rerun line. */
  String hide(String text) {
    String hidden = text;
    for (var secret : secrets) {
      hidden = hidden.replace(secret.getKey(), secret.getValue());
    }
    return hidden;
  }

  /** A password may hold any character, so all up to the last at sign goes. So does a query. */
  private String url(String argument) {
    int scheme = argument.indexOf("://");
    if (scheme < 0) {
      return argument;
    }
    String rest = argument.substring(scheme);
    int at = rest.lastIndexOf('@');
    String place = rest.substring(at < 0 ? "://".length() : at);
    int query = place.indexOf('?');
    String shown =
        "://"
            + (at < 0 ? "" : HIDDEN)
            + (query < 0 ? place : place.substring(0, query + 1) + HIDDEN);
    return argument.substring(0, scheme) + secret(rest, shown);
  }

  private String secret(String whole, String shown) {
    if (!whole.equals(shown)) {
      secrets.add(Map.entry(whole, shown));
    }
    return shown;
  }

  private static String quoted(String word) {
    boolean plain = !word.isEmpty();
    for (int i = 0; i < word.length(); i++) {
      plain &=
          Character.isLetterOrDigit(word.charAt(i)) || NEEDS_NO_QUOTES.indexOf(word.charAt(i)) >= 0;
    }
    return plain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
