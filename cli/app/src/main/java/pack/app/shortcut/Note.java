package pack.app.shortcut;

import java.util.BitSet;
import pack.app.state.Bytes;

/**
 * What was concluded from some sightings, and would be concluded again for as long as they hold.
 *
 * @param text the lines of a task that was up to date, or what a stage's log held
 * @param sightings their numbers in the {@link Gallery}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Note(String text, int[] sightings) {
  static final Note EMPTY = new Note("", new int[0]);

  static Note read(Bytes.Reader in) {
    String text = in.text();
    int[] sightings = new int[in.number()];
    for (int i = 0; i < sightings.length; i++) {
      sightings[i] = in.number();
    }
    return new Note(text, sightings);
  }

  void write(Bytes.Writer out) {
    out.text(text).number(sightings.length);
    for (int sighting : sightings) {
      out.number(sighting);
    }
  }

  boolean holds(Gallery gallery, int changes) {
    for (int sighting : sightings) {
      if (!gallery.holds(sighting, changes)) {
        return false;
      }
    }
    return true;
  }

  void addTo(BitSet numbers) {
    for (int sighting : sightings) {
      numbers.set(sighting);
    }
  }
}
