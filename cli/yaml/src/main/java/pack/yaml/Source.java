package pack.yaml;

import java.util.List;
import pack.api.PackException;
import pack.api.Place;

/** The text of a file, for errors that point into it. */
record Source(String name, String text) {
  private static final int LINES_BEFORE = 2;
  private static final int WIDTH = 120;

  PackException error(Place place, String message) {
    boolean here = place.file().equals(name) && place.line() > 0;
    return new PackException(place, here ? message + snippet(place) : message);
  }

  /** The place of the character at this index. */
  Place placeOf(int index) {
    int line = 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
    return new Place(name, line, index - text.lastIndexOf('\n', index - 1));
  }

  private String snippet(Place place) {
    int first = Math.max(1, place.line() - LINES_BEFORE);
    List<String> lines = text.lines().skip(first - 1).limit(place.line() - first + 2).toList();
    int left = Math.max(0, place.column() - WIDTH + 20);
    var out = new StringBuilder();
    String hint = "";
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      String part =
          line.substring(Math.min(left, line.length()), Math.min(left + WIDTH, line.length()));
      out.append("\n%5d | %s".formatted(first + i, part.replaceAll("\\p{Cntrl}", " ")));
      // It looks like a space, and comes with text that was copied from a web page.
      if (first + i <= place.line() && line.indexOf('\u00A0') >= 0) {
        hint =
            "\nLine %d has a no-break space (U+00A0) in column %d, which YAML takes for a letter."
                .formatted(first + i, line.indexOf('\u00A0') + 1);
      }
      if (first + i == place.line()) {
        out.append("\n      | ").repeat(' ', Math.max(0, place.column() - 1 - left)).append('^');
      }
    }
    return out + hint;
  }
}
