package pack.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Suggests the names that a mistyped one may have meant. */
public final class Nearest {
  private static final int MOST_LISTED = 15;

  private Nearest() {}

  /** A sentence to follow an error: the nearest names, or else what there is to choose from. */
  public static String hint(String typed, Collection<String> known) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    int best = Math.max(1, Math.min(4, (wanted.length() + 1) / 3));
    var nearest = new ArrayList<String>();
    for (String name : known) {
      if (Math.abs(name.length() - wanted.length()) > best) {
        continue;
      }
      int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
      if (distance < best) {
        best = distance;
        nearest.clear();
      }
      if (distance == best && nearest.size() < 3) {
        nearest.add("\"" + name + "\"");
      }
    }
    if (!nearest.isEmpty()) {
      return "Did you mean " + String.join(" or ", nearest) + "?";
    }
    if (known.isEmpty()) {
      return "There are none.";
    }
    String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return "Choose from: " + listed + (known.size() > MOST_LISTED ? ", ..." : ".");
  }

  /** Edits from one text to the other, where swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[] twoBack = new int[0];
    int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoBack[j - 2] + 1);
        }
      }
      twoBack = previous;
      previous = row;
    }
    return previous[b.length()];
  }
}
