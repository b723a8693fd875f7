package pack.app.shortcut;

import java.util.Collection;
import java.util.Set;
import pack.app.disk.Sightings;

/**
 * What one run has seen, from which its {@link Notes} are made.
 *
 * @param shared what the plan and every task rest on
 * @param rest what only a run with nothing to do rests on, such as the files of an {@code eachFile}
 * @param variables those of the environment that its tasks depend on
 */
public record Minutes(
    Sightings shared, Sightings rest, Collection<Entry> entries, Set<String> variables) {
  /**
   * A note to be.
   *
   * @param own whether only pack writes these files, and only under the lock
   */
  public record Entry(String name, String text, Sightings sightings, boolean own) {}
}
