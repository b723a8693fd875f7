package pack.app.outputs;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.host.Nursery;
import pack.app.host.Stat;
import pack.app.plan.FileTasks;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.state.Digest;
import pack.app.state.Ledger;
import pack.app.state.Store;

/** Tells the user's files from those that tasks have written. All keys here are real ones. */
final class Guard {
  /** What is here is pack's by convention, so that a glob's matching it proves nothing. */
  private static final String OUT = "out";

  private static final int MOST_NAMED = 20;

  private final Graph graph;
  private final Disk disk;
  private final Store store;
  private final Tracked tracked;

  Guard(Graph graph, Store store, Nursery nursery) {
    this.graph = graph;
    this.store = store;
    disk = graph.disk();
    tracked = new Tracked(disk.layout(), nursery);
  }

  /** The files at or beneath an output that no task is known to have written. */
  SortedSet<String> foreign(String output) throws IOException {
    Map<String, Digest> own = store.ledger().at(output).map(Ledger.Made::files).orElse(Map.of());
    var foreign = new TreeSet<String>();
    for (var file : disk.holdings(output).entrySet()) {
      if (!own.containsKey(file.getKey()) && !isAsWritten(file.getKey(), file.getValue())) {
        foreign.add(file.getKey());
      }
    }
    return foreign;
  }

  /** Whether some task wrote this file, and nobody has changed it since. */
  boolean isAsWritten(String file, Stat stat) throws IOException {
    for (String key = file; !key.isEmpty(); key = Layout.parent(key)) {
      Digest then = store.ledger().at(key).map(made -> made.files().get(file)).orElse(null);
      if (then != null && (Disk.isRepository(file) || then.isSame(store.content(file, stat)))) {
        return true;
      }
    }
    return false;
  }

  boolean isTracked(String file) throws IOException {
    try {
      return tracked.has(file);
    } catch (PackException e) {
      if (isUnderOut(file)) {
        return false;
      }
      throw e;
    }
  }

  private boolean isUnderOut(String file) throws IOException {
    return Layout.within(file, disk.follow(OUT).real());
  }

  /**
   * Removes the folders that an output has left empty, which a clean build would not have. Outside
   * out/ they may be the user's.
   *
   * @param free whether no task may be about to write in a folder
   */
  void prune(String removed, Predicate<String> free) throws IOException {
    String folder = Layout.parent(removed);
    while (isUnderOut(Layout.parent(folder)) && free.test(folder)) {
      Path path = disk.layout().path(folder);
      if (folder.isEmpty() || !FileTrees.isFolder(path) || !path.toFile().delete()) {
        return;
      }
      folder = Layout.parent(folder);
    }
  }

  /** Of these foreign files, those that git tracks, each with the words that say so. */
  SortedMap<String, String> tracked(Collection<String> foreign) throws IOException {
    var kept = new TreeMap<String, String>();
    for (String file : foreign) {
      if (Disk.isRepository(file)) {
        kept.put(file, "it is a git repository");
      } else if (isTracked(file)) {
        kept.put(file, "git tracks it");
      }
    }
    return kept;
  }

  /** Of these foreign files, those that must stay, each with the reason. */
  SortedMap<String, String> precious(Set<String> foreign) throws IOException {
    SortedMap<String, String> kept = tracked(foreign);
    if (foreign.isEmpty()) {
      return kept;
    }
    var elsewhere = new HashSet<String>();
    for (String file : foreign) {
      if (!isUnderOut(file)) {
        elsewhere.add(file);
      }
    }
    for (Node node : graph.nodes()) {
      var readings = new ArrayList<>(node.readings());
      readings.addAll(FileTasks.varying(node, disk.layout()));
      for (Reading reading : readings) {
        boolean literal = reading.globs().stream().allMatch(Glob::isLiteral);
        if (!literal && elsewhere.isEmpty()) {
          continue;
        }
        Set<String> named = names(reading);
        var listing = new Listing(disk);
        if (!elsewhere.isEmpty()) {
          listing.add(reading);
        }
        Stream.concat(
                named.stream().filter(foreign::contains),
                listing.files().values().stream()
                    .map(Listing.Found::real)
                    .filter(elsewhere::contains))
            .forEach(file -> kept.putIfAbsent(file, "it is an input of " + node.label()));
      }
    }
    for (String read : store.allRead()) {
      String file = disk.follow(read).real();
      if (elsewhere.contains(file)) {
        kept.putIfAbsent(file, "a depfile names it as an input");
      }
    }
    return kept;
  }

  /** What must stay of a folder that is declared as a file: all that no task has written. */
  SortedMap<String, String> misnamed(Node.Writing writing) throws IOException {
    var kept = new TreeMap<String, String>();
    for (String file : foreign(writing.real())) {
      kept.put(file, writing.key() + " is declared as a file");
    }
    return kept;
  }

  /** The files, folders and links that an input names without a wildcard. */
  Set<String> names(Reading reading) throws IOException {
    var names = new HashSet<String>();
    for (Glob glob : reading.globs()) {
      if (glob.isLiteral()) {
        Disk.Route route =
            reading.isImplicit() ? tolerantly(glob.base()) : disk.follow(glob.base());
        names.add(route.real());
        names.addAll(route.links());
      }
    }
    return names;
  }

  private Disk.Route tolerantly(String argument) throws IOException {
    try {
      return disk.follow(argument);
    } catch (FileSystemException _) {
      return new Disk.Route(argument, List.of());
    }
  }

  /**
   * Stops what would remove these files, if there are any.
   *
   * @param deed such as {@code emptying out/gen/}
   */
  static void refuse(String deed, SortedMap<String, String> kept) {
    if (kept.isEmpty()) {
      return;
    }
    var text =
        new StringBuilder(deed + " would remove files that no task is known to have written:");
    kept.entrySet().stream()
        .limit(MOST_NAMED)
        .forEach(file -> text.append("\n  " + file.getKey() + " (" + file.getValue() + ")"));
    if (kept.size() > MOST_NAMED) {
      text.append("\n  and " + (kept.size() - MOST_NAMED) + " more");
    }
    throw new PackException(
        text
            + "\nThey are all still there. Give the output a folder of its own, or remove them yourself.");
  }
}
