package pack.app.shortcut;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pack.api.Processes;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Sightings;
import pack.app.disk.Sightings.Sighting;
import pack.app.host.Host;
import pack.app.host.Stat;
import pack.app.report.data.Findings;
import pack.app.report.files.LogsFolder;
import pack.app.state.Bytes;
import pack.app.state.Digest;
import pack.app.state.Journal;
import pack.app.state.Store;

/**
 * What the last run of one command found up to date, with all that it looked at to find that. While
 * those files are the same, the same checks would find the same, and need not be made.
 */
public final class Notes implements Closeable {
  /** Commands share this many files. */
  private static final int FILES = 61;

  /** The file's entries, in their order. The last three are there if the run had nothing to do. */
  private static final int HEAD = 0;

  private static final int GALLERY = 1;
  private static final int NOTES = 2;
  private static final int IDLE_SIGHTINGS = 3;
  private static final int OBSERVED = 4;
  private static final int IDLE = 5;

  /** These decide which program is found, and whether pack starts at all. */
  private static final List<String> PUBLIC =
      List.of("PATH", "PATHEXT", "PACK_HOST", "PACK_CACHE_SIZE");

  private final Layout layout;
  private final Path file;
  private final String command;
  private final long began = System.currentTimeMillis();
  private final Set<String> variables = new TreeSet<>(PUBLIC);

  /** Those that this run has not asked for yet, and those that it has found to hold. */
  private final Map<String, Note> unasked = new ConcurrentHashMap<>(1 << 12);

  private final Map<String, Note> notes = new ConcurrentHashMap<>(1 << 12);

  private List<ByteBuffer> entries = List.of();
  private Gallery gallery;

  /** What the plan rests on, and so every other note. */
  private Note shared = Note.EMPTY;

  private volatile int sharedHeld = -1;

  /** For a command line in this workspace. */
  public Notes(Layout layout, String pipeline, List<String> arguments) {
    this.layout = layout;
    variables.add("PACK_CACHE");
    command = pipeline + '\0' + String.join("\0", arguments);
    file =
        layout
            .state()
            .resolve("notes")
            .resolve(Integer.toString(Math.floorMod(command.hashCode(), FILES)));
    gallery = new Gallery(layout);
  }

  /** Whether it is worth taking the lock for {@link #read}. */
  public boolean exists() {
    return file.toFile().exists();
  }

  /** Reads them, unless the state, the plan or pack itself has changed since they were taken. */
  public void read() throws IOException {
    List<ByteBuffer> found = Journal.whole(file);
    var head = found.size() > NOTES ? new Bytes.Reader(found.get(HEAD)) : null;
    if (head == null || head.number() != found.size() || !head.text().equals(Build.of(layout))) {
      return;
    }
    List<String> names = head.texts();
    if (!head.text().equals(circumstances(names))) {
      return;
    }
    for (int left = head.number(); left > 0; left--) {
      Stat now = Host.current().stat(layout.path(head.text()), false);
      if (!Sightings.holds(head.stat(), now)) {
        return;
      }
    }
    gallery = new Gallery(layout, found.get(GALLERY));
    Note plan = Note.read(head);
    int used = head.number();
    // Starting anew is the way to be rid of outdated sightings.
    if (gallery.size() < 2 * used + 1000 && plan.holds(gallery, 0)) {
      variables.addAll(names);
      entries = found;
      shared = plan;
    } else {
      gallery.close();
      gallery = new Gallery(layout);
    }
  }

  /**
   * The command line and these variables. What may hold a secret is hashed, and the rest is not,
   * since the JDK takes as long to find its SHA-256 as a short run takes.
   */
  private String circumstances(Collection<String> variables) {
    var text = new StringBuilder(command).append("\0\0");
    boolean secret = command.contains("=") || command.contains("://");
    for (String name : variables) {
      String value = System.getenv(name);
      secret |= value != null && !PUBLIC.contains(name);
      text.append(value == null ? "" : "=" + value).append('\0');
    }
    return secret ? Digest.of(text.toString()).hex() : text.toString();
  }

  /** What the run would find, if it had nothing to do before and nothing at all has changed. */
  public Optional<Idle> idle(Processes processes) throws IOException, InterruptedException {
    return entries.size() > IDLE
            && gallery.allHold(BitSet.valueOf(entries.get(IDLE_SIGHTINGS)))
            && Observations.hold(
                entries.get(OBSERVED), processes, layout.state().resolve("tmp/idle"))
        ? Optional.of(new Idle(new Bytes.Reader(entries.get(IDLE))))
        : Optional.empty();
  }

  /** Makes ready for {@link #recall}, which a run with nothing to do is spared. */
  public void unpack() {
    if (!entries.isEmpty()) {
      var in = new Bytes.Reader(entries.get(NOTES));
      for (int left = in.number(); left > 0; left--) {
        unasked.put(in.text(), Note.read(in));
      }
    }
  }

  /**
   * The text of the note with this name, if its sightings hold now. Otherwise the note is dropped.
   *
   * @param changes see {@link pack.app.disk.Disk#changes}
   */
  public @Nullable String recall(String name, int changes) {
    Note note = unasked.remove(name);
    if (note != null && (sharedHeld >= changes || shared.holds(gallery, changes))) {
      sharedHeld = changes;
      if (note.holds(gallery, changes)) {
        notes.put(name, note);
        return note.text();
      }
    }
    return null;
  }

  /** Drops a note that {@link #recall} has given. */
  public void drop(String name) {
    notes.remove(name);
  }

  /** The keys of what a note has looked at. */
  public List<String> keys(String name) {
    return IntStream.of(notes.getOrDefault(name, Note.EMPTY).sightings())
        .mapToObj(gallery::key)
        .toList();
  }

  /** Keeps the notes that were not dropped, and those of a run that has been reported. */
  public void keep(Minutes run, Findings findings, Store store) throws IOException {
    var coming = new ArrayList<>(List.of(run.shared(), run.rest()));
    for (Minutes.Entry entry : run.entries()) {
      coming.add(entry.sightings());
    }
    Gallery.Next next = gallery.new Next(coming);
    Note plan = note("", run.shared(), shared, next, store);
    if (plan == null) {
      Files.deleteIfExists(file);
      return;
    }
    Note rest = note("", run.rest(), plan, next, store);
    for (Minutes.Entry entry : run.entries()) {
      Note note =
          note(entry.text(), entry.sightings(), Note.EMPTY, next, entry.own() ? null : store);
      if (note == null) {
        rest = null;
      } else {
        notes.put(entry.name(), note);
      }
    }
    Optional<ByteBuffer> observed =
        rest == null ? Optional.empty() : Observations.write(run.rest().observed());
    Optional<ByteBuffer> idle =
        observed.isEmpty()
            ? Optional.empty()
            : Idle.write(findings, store, layout.logs().resolve(LogsFolder.LOG.path()));
    if (idle.isEmpty()) {
      // Their tasks may only have been blocked.
      notes.putAll(unasked);
    }
    var all = new Bytes.Writer().number(notes.size());
    var used = new BitSet();
    (rest == null ? plan : rest).addTo(used);
    for (var note : notes.entrySet()) {
      note.getValue().write(all.text(note.getKey()));
      note.getValue().addTo(used);
    }
    var parts = new ArrayList<>(List.of(next.done(), all.done()));
    if (idle.isPresent()) {
      parts.add(ByteBuffer.wrap(used.toByteArray()));
      parts.add(observed.orElseThrow());
      parts.add(idle.get());
    }
    variables.addAll(run.variables());
    var head = new Bytes.Writer().number(parts.size() + 1).text(Build.of(layout));
    head.texts(variables).text(circumstances(variables));
    List<String> state = store.files();
    head.number(state.size());
    for (String key : state) {
      head.text(key)
          .stat(Stat.ofLink(layout.path(key)).orElseThrow(() -> new NoSuchFileException(key)));
    }
    plan.write(head);
    parts.addFirst(head.number(used.cardinality()).done());
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      FileTrees.delete(folder);
      Files.createDirectory(folder);
    }
    Journal.rewrite(file, parts);
  }

  @Override
  public void close() {
    gallery.close();
  }

  /**
   * A note of these sightings and those of another. Null if a file may have changed since and kept
   * its status, which is not asked where {@code store} is null.
   */
  private @Nullable Note note(
      String text, Sightings seen, Note with, Gallery.Next next, @Nullable Store store)
      throws IOException {
    if (seen.isSpoiled()) {
      return null;
    }
    boolean settled = true;
    for (Sighting sighting : seen.all()) {
      settled &=
          store == null
              || sighting.stat().changed() == 0
              || store.isSettled(sighting.key(), sighting.stat(), began);
    }
    if (!settled) {
      return null;
    }
    int[] numbers = Arrays.copyOf(with.sightings(), with.sightings().length + seen.all().size());
    int count = with.sightings().length;
    for (Sighting sighting : seen.all()) {
      numbers[count++] = next.number(sighting);
    }
    Arrays.sort(numbers);
    int distinct = 0;
    for (int number : numbers) {
      if (distinct == 0 || numbers[distinct - 1] != number) {
        numbers[distinct++] = number;
      }
    }
    return new Note(text, Arrays.copyOf(numbers, distinct));
  }
}
