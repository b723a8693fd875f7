package pack.stages.opencl.known;

import java.util.regex.Pattern;

/** A line of a list. */
public sealed interface Entry {
  /** The list's name in messages. */
  String file();

  int line();

  /** The line as pack would write it. */
  String text();

  /** A test that is known to fail. */
  record Failure(String file, int line, String test, Kind kind) implements Entry {
    @Override
    public String text() {
      return kind.line(test);
    }
  }

  /** A regular expression for the names of flaky or skipped tests. */
  record Rule(String file, int line, Pattern pattern) implements Entry {
    @Override
    public String text() {
      return pattern.pattern();
    }

    public boolean covers(String test) {
      return pattern.matcher(test).find();
    }
  }
}
