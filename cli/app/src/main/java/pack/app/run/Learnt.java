package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import pack.app.disk.Disk;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.plan.Node;

/** The files that a task has reported having read, as through a depfile, as they are now. */
final class Learnt {
  private final List<String> keys = new ArrayList<>();
  private final Listing listing;
  private final List<Reading> readings = new ArrayList<>();

  /** Looks at them, less the task's own outputs. */
  Learnt(Node node, Collection<String> reported, Disk disk) throws IOException {
    listing = new Listing(disk);
    for (String key : reported) {
      if (!node.writes(disk.place(key).real())) {
        Reading reading = Reading.file(key);
        keys.add(key);
        readings.add(reading);
        listing.add(reading);
      }
    }
  }

  List<String> keys() {
    return keys;
  }

  List<Reading> readings() {
    return readings;
  }

  Listing listing() {
    return listing;
  }

  List<Listing.Detour> detours() {
    return listing.detours();
  }

  SortedMap<String, Listing.Found> files() {
    return listing.files();
  }
}
