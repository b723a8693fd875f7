package pack.app.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pack.app.disk.Glob;

/**
 * Edges that nobody declared and that may be wrong: to the writer of a program or of an argument,
 * and to an instance whose outputs are not known yet. The surest are added first, and one that
 * would close a cycle is dropped, since what the pipeline does declare says otherwise.
 */
public final class Guesses {
  /** That {@code reader} reads what {@code writer} writes, through {@code glob}. */
  public record Guess(Node reader, Node writer, Glob glob, boolean implicit, int doubt) {}

  private final List<Guess> all = new ArrayList<>();
  private final List<Guess> dropped = new ArrayList<>();

  void add(Guess guess) {
    if (!guess.reader.equals(guess.writer)) {
      all.add(guess);
    }
  }

  void settle() {
    if (all.size() > 1) {
      all.sort(Comparator.comparingInt(Guess::doubt));
    }
    for (Guess guess : all) {
      if (!guess.writer.waitsFor(guess.reader)) {
        guess.reader.feedFrom(guess.writer);
      } else if (!guess.implicit) {
        dropped.add(guess);
      }
    }
    all.clear();
  }

  /** The declared inputs that were not made to wait for this writer. */
  List<Guess> dropped(Node writer) {
    return dropped.stream().filter(guess -> guess.writer.equals(writer)).toList();
  }
}
