package pack.app.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.Caching;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Task;
import pack.app.cache.Cache;
import pack.app.cache.Result;
import pack.app.disk.FileTrees;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.host.Stat;
import pack.app.outputs.Outputs;
import pack.app.plan.Node;
import pack.app.state.Digest;
import pack.app.state.Fact;
import pack.app.state.Ledger;

/** A stale task's dealings with the cache. Its key is made of the facts that its record has. */
final class Reuse {
  /** Changes with the meaning of a key or the form of an entry. */
  private static final String VERSION = "pack cache 1";

  private final Parts parts;
  private final Job job;
  private final Task task;
  private final Cache cache;
  private final boolean share;
  private final Optional<String> key;
  private final boolean doubted;

  /** {@code before} holds its facts, unless it is never up to date. */
  Reuse(Parts parts, Job job, Task task, Optional<List<Fact>> before) {
    this.parts = parts;
    this.job = job;
    this.task = task;
    cache = parts.caches().get();
    share = job.node().unit().caching() == Caching.SHARED;
    key = before.isPresent() ? Optional.of(key(before.get())) : Optional.empty();
    doubted = cache.isMarked(doubt());
  }

  private String key(List<Fact> facts) {
    var text = new StringBuilder(VERSION).append(parts.manner().confines(task) ? '+' : '-');
    add(System.getProperty("os.name"), text);
    add(System.getProperty("os.arch"), text);
    add(job.label(), text);
    for (Fact fact : facts) {
      boolean outside = share && fact.kind() == Fact.Kind.INPUT && Layout.isAbsolute(fact.name());
      add(fact.kind().name(), text);
      add(outside ? portable(fact.name()) : fact.name(), text);
      text.append(fact.digest().hex());
    }
    return Digest.of(text.toString()).hex();
  }

  private static void add(String part, StringBuilder text) {
    text.append(part.length()).append(':').append(part);
  }

  /**
   * Names a file outside the workspace by its place in the input that declares it. A program keeps
   * its path, since the same bytes in another folder may start other helpers.
   */
  private String portable(String file) {
    List<Reading> readings = job.node().readings();
    for (int i = 0; i < readings.size(); i++) {
      List<Glob> globs = readings.get(i).isImplicit() ? List.of() : readings.get(i).globs();
      for (int j = 0; j < globs.size(); j++) {
        if (Layout.within(file, globs.get(j).base())) {
          return "\0" + i + "." + j + file.substring(globs.get(j).base().length());
        }
      }
    }
    return file;
  }

  /** What the task once gave for this key and for the files that it read then. */
  Optional<Cache.Hit> find() {
    return key.isEmpty() || job.isForced() || doubted
        ? Optional.empty()
        : cache.find(key.get(), this::hash, share);
  }

  private String hash(String file) throws IOException {
    return hashes(new Learnt(job.node(), List.of(file), parts.disk())).getOrDefault(file, "");
  }

  /** The hash of each of these files; empty for one that is not there. */
  SortedMap<String, String> hashes(Learnt learnt) throws IOException {
    var hashes = new TreeMap<String, String>();
    for (String file : learnt.keys()) {
      Listing.Found found = learnt.files().get(parts.disk().straight(file));
      hashes.put(
          file, found == null ? "" : parts.store().content(found.real(), found.stat()).hex());
    }
    return hashes;
  }

  /**
   * Swaps in the outputs of a hit.
   *
   * @return the content of the files by real key; empty if the task has to run after all
   */
  Optional<Map<String, Digest>> restore(Cache.Hit hit) throws IOException {
    Outputs outputs = parts.custody().of(job.node(), Outputs.Mode.SWAPPED);
    try {
      outputs.prepare();
      var slots = new ArrayList<Cache.Slot>();
      for (Node.Writing writing : job.node().writings()) {
        Path place = outputs.place(writing);
        Files.deleteIfExists(place);
        slots.add(slot(writing, place));
      }
      if (hit.write(slots) && losesNothing(slots)) {
        return Optional.of(outputs.commit());
      }
    } catch (PackException _) {
      // The guard has refused. If it refuses the task too, the task says why.
    } finally {
      parts.disk().forget();
    }
    outputs.rollBack();
    return Optional.empty();
  }

  /** A swap takes a whole folder away, where a command would leave what it does not write. */
  private boolean losesNothing(List<Cache.Slot> staged) throws IOException {
    for (int i = 0; i < staged.size() && keepsFolders(); i++) {
      String real = job.node().writings().get(i).real();
      if (!isReplaceable(real, staged.get(i).path(), made(real))) {
        return false;
      }
    }
    return true;
  }

  private boolean isReplaceable(String real, Path staged, Map<String, Digest> made)
      throws IOException {
    Stat stat = parts.disk().stat(real);
    if (stat == null) {
      return true;
    }
    if (!stat.isFolder()) {
      return FileTrees.exists(staged)
          || made.getOrDefault(real, Digest.NONE).isSame(parts.store().content(real, stat));
    }
    for (String name : FileTrees.names(parts.disk().layout().path(real))) {
      if (!isReplaceable(Layout.child(real, name), staged.resolve(name), made)) {
        return false;
      }
    }
    return true;
  }

  private boolean keepsFolders() {
    return Outputs.Mode.of(task) == Outputs.Mode.IN_PLACE;
  }

  private Map<String, Digest> made(String real) {
    return parts.store().ledger().at(real).map(Ledger.Made::files).orElse(Map.of());
  }

  /**
   * Keeps a success that has been recorded. It is not kept if an output folder holds a file of the
   * user's or of an earlier run, since a clean build lacks those.
   *
   * @param written the files that this run of it wrote, by real key
   */
  void keep(Result result, Map<String, Digest> written) throws IOException {
    var slots = new ArrayList<Cache.Slot>();
    for (Node.Writing writing : job.node().writings()) {
      if (keepsFolders()
          && writing.output().folder()
          && !written.keySet().containsAll(parts.disk().tree(writing.real()).keySet())) {
        return;
      }
      slots.add(slot(writing, parts.disk().layout().path(writing.real())));
    }
    cache.keep(key.orElseThrow(), slots, result, share);
  }

  private static Cache.Slot slot(Node.Writing writing, Path path) {
    return new Cache.Slot(writing.key(), writing.output().folder(), path);
  }

  /**
   * Notes how a run of the task ended. An earlier success must not hide a failure that came after
   * it, such as one that --force or --repeat brought out.
   */
  void ended(Outcome outcome) {
    if (outcome.succeeded() && outcome.reusable()) {
      if (doubted) {
        cache.forget(doubt());
      }
    } else if (!parts.attempts().isInterrupted()) {
      key.ifPresent(cache::forget);
      if (key.isEmpty() || job.isForced()) {
        cache.mark(doubt());
      }
    }
  }

  private String doubt() {
    return Digest.of("doubt of " + job.label()).hex();
  }
}
