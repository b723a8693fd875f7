package pack.app.outputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.host.Stat;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.plan.Stencil;
import pack.app.plan.Writers;
import pack.app.state.Ledger;

/**
 * Outputs that a task once wrote and that none declares now. One is dead if it was declared by this
 * pipeline file with these {@code --var}s; otherwise it belongs to another build.
 */
public final class Dead {
  private final Graph graph;
  private final Disk disk;
  private final Ledger ledger;
  private final Guard guard;
  private final boolean dry;
  private final Consumer<String> say;

  /** What no task of the graph declares, though a task of an {@code eachFile} may. */
  private final Map<String, Ledger.Made> undeclared = new ConcurrentHashMap<>();

  private final Writers found = new Writers();
  private final Set<Node> expanded = new HashSet<>();
  private final Set<String> lapsed = ConcurrentHashMap.newKeySet();
  private final AtomicInteger removals = new AtomicInteger();
  private @Nullable NavigableSet<String> named;

  Dead(Graph graph, Ledger ledger, Guard guard, boolean dry, Consumer<String> say) {
    this.graph = graph;
    this.ledger = ledger;
    this.guard = guard;
    this.dry = dry;
    this.say = say;
    disk = graph.disk();
  }

  /** Finds them, and removes those that stand where a declared output has to go. */
  synchronized void find() throws IOException {
    for (Ledger.Made made : ledger.all()) {
      Optional<Writers.Claim> owner = graph.writers().owner(made.key());
      if (owner.isEmpty()) {
        undeclared.put(made.key(), made);
      }
      boolean inTheWay =
          owner.isPresent()
              ? owner.get().folder() != made.folder()
                  && owner.get().key().equals(made.key())
                  && !worksAsIs(owner.get())
              : !made.folder()
                  && !isFolder(made)
                  && !graph.writers().overlapping(made.key()).isEmpty();
      if (inTheWay && objection(made, disk.holdings(made.key())).isEmpty()) {
        remove(made, List.of(made.key()));
      }
    }
  }

  private static boolean isFolder(Ledger.Made made) {
    return !made.files().containsKey(made.key());
  }

  /** A command may write into a folder whether or not its name ends in a slash. */
  private boolean worksAsIs(Writers.Claim claim) throws IOException {
    return claim.folder() && disk.isFolder(claim.key());
  }

  /**
   * Learns the tasks of an instance with {@code eachFile}.
   *
   * @throws PackException if another such instance has a task with the same output
   */
  public synchronized void expanded(Node instance, List<Node> members) {
    for (Node member : members) {
      Optional<String> clash = found.clash(member);
      if (clash.isPresent()) {
        throw new PackException(clash.get());
      }
      found.add(member);
      for (Node.Writing writing : member.writings()) {
        undeclared.remove(writing.real());
      }
    }
    expanded.add(instance);
    for (Ledger.Made made : undeclared.values()) {
      if (made.owner().equals(instance.label())) {
        lapsed.add(made.key());
      }
    }
  }

  /** Whether an {@code eachFile} has turned out to have no task for one of its earlier outputs. */
  public boolean hasLapsed() {
    return !lapsed.isEmpty();
  }

  /** Whether any of these files is such an output, or in one. */
  public boolean isLapsed(List<String> files) {
    for (String file : files) {
      for (String key = file; !key.isEmpty(); key = Layout.parent(key)) {
        if (lapsed.contains(key)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Removes the dead outputs among a task's inputs, and warns of each that has to stay.
   *
   * @param literal whether the task names all of these files itself
   */
  public void settle(Node reader, Listing inputs, boolean literal, Consumer<String> warn)
      throws IOException {
    if (undeclared.isEmpty()) {
      return;
    }
    var matched = new LinkedHashMap<String, Ledger.Made>();
    var places = new ArrayList<>(inputs.links());
    for (Listing.Found input : inputs.files().values()) {
      places.add(input.real());
    }
    synchronized (this) {
      for (String place : places) {
        for (String key = place; !key.isEmpty(); key = Layout.parent(key)) {
          Ledger.Made made = undeclared.get(key);
          if (made != null && !isAlive(place, made)) {
            disk.sightings().spoil();
            matched.put(key, made);
          }
        }
      }
      for (Ledger.Made made : matched.values()) {
        boolean isNamed = literal || isNamed(made, reader.readings());
        if (isOurs(made)) {
          dispose(made, isNamed, warn);
        } else if (!isNamed) {
          warn.accept(warning(made, "wrote it under another --var or -f"));
        }
      }
    }
  }

  /** How many have been removed so far. A listing that began before the last may still show it. */
  public int removals() {
    return removals.get();
  }

  /** For {@code pack clean}: disposes of the dead outputs that these instances once declared. */
  synchronized void disposeAll(Predicate<String> owners, Consumer<String> warn) throws IOException {
    for (Ledger.Made made : new TreeMap<>(undeclared).values()) {
      if (isOurs(made) && owners.test(made.owner()) && !isAlive(made.key(), made)) {
        dispose(made, isNamed(made, List.of()), warn);
      }
    }
  }

  private boolean isOurs(Ledger.Made made) {
    return made.variants().contains(graph.pipeline().variant());
  }

  /** Whether a task declares the file now, or may once its instance has listed its files. */
  private boolean isAlive(String file, Ledger.Made made) {
    for (Stencil stencil : graph.writers().stencils()) {
      if (!expanded.contains(stencil.node())
          && stencil.node().label().equals(made.owner())
          && stencil.matches(file)) {
        return true;
      }
    }
    return graph.writers().owner(file).isPresent() || found.owner(file).isPresent();
  }

  private void dispose(Ledger.Made made, boolean isNamed, Consumer<String> warn)
      throws IOException {
    SortedMap<String, Stat> files = disk.holdings(made.key());
    boolean whole = !files.keySet().removeIf(file -> isAlive(file, made));
    boolean traces =
        made.files().containsKey(made.key())
            || files.keySet().stream().anyMatch(made.files()::containsKey);
    if (files.isEmpty() || !traces) {
      forget(made);
      return;
    }
    Optional<String> objection =
        isNamed ? Optional.of("it is named as an input") : objection(made, files);
    if (objection.isPresent()) {
      warn.accept(
          warning(made, "wrote it and no longer declares it. It stays, since " + objection.get()));
      return;
    }
    remove(made, whole && isUnclaimed(made.key()) ? List.of(made.key()) : files.keySet());
  }

  private boolean isUnclaimed(String key) {
    return graph.writers().overlapping(key).isEmpty() && found.overlapping(key).isEmpty();
  }

  private Optional<String> objection(Ledger.Made made, SortedMap<String, Stat> files)
      throws IOException {
    if (Layout.isAbsolute(made.key())) {
      return Optional.of("it is outside the workspace");
    }
    for (var file : files.entrySet()) {
      String it = file.getKey().equals(made.key()) ? "it" : file.getKey();
      if (!guard.isAsWritten(file.getKey(), file.getValue())) {
        return Optional.of(
            it + " has been " + (made.files().containsKey(file.getKey()) ? "edited" : "added"));
      }
      if (guard.isTracked(file.getKey())) {
        return Optional.of("git tracks " + it);
      }
    }
    return Optional.empty();
  }

  private static String warning(Ledger.Made made, String cause) {
    return "%s may be stale: %s %s. Delete it, or make it yours with: pack clean --keep %s"
        .formatted(made.key(), made.owner(), cause, made.key());
  }

  private boolean isNamed(Ledger.Made made, List<Reading> own) throws IOException {
    if (named == null) {
      named = new TreeSet<>();
      for (Node node : graph.nodes()) {
        for (Reading reading : node.readings()) {
          named.addAll(guard.names(reading));
        }
      }
    }
    for (Reading reading : own) {
      named.addAll(guard.names(reading));
    }
    Stream<String> beneath = named.subSet(made.key() + "/", made.key() + (char) ('/' + 1)).stream();
    return Stream.concat(Stream.of(made.key()).filter(named::contains), beneath)
        .anyMatch(key -> !isAlive(key, made));
  }

  private void remove(Ledger.Made made, Collection<String> keys) throws IOException {
    for (String key : keys) {
      if (dry) {
        disk.hide(key);
      } else {
        FileTrees.delete(disk.layout().path(key));
        guard.prune(key, this::isUnclaimed);
      }
    }
    disk.forget();
    removals.incrementAndGet();
    forget(made);
    say.accept(
        (dry ? "Would remove " : "Removed ") + made.key() + ", which no task makes any more");
  }

  private void forget(Ledger.Made made) throws IOException {
    undeclared.remove(made.key());
    ledger.forget(made.key());
  }
}
