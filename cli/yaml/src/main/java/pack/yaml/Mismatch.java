package pack.yaml;

import pack.api.Place;

/** A node that does not fit the type it is bound to. */
final class Mismatch extends RuntimeException {
  private final Place place;

  Mismatch(Place place, String message) {
    super(message);
    this.place = place;
  }

  static Mismatch expected(String what, Tree found) {
    String was =
        switch (found) {
          case Tree.Text text -> "\"" + text.text() + "\"";
          case Tree.Empty _ -> "nothing";
          case Tree.Items _ -> "a list";
          case Tree.Entries _ -> "a mapping. If this is text with a colon, put it in quotes.";
        };
    return new Mismatch(found.place(), "expected " + what + ", not " + was);
  }

  Place place() {
    return place;
  }
}
