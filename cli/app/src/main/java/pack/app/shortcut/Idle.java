package pack.app.shortcut;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import pack.api.Outcome;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Sightings;
import pack.app.host.Ahead;
import pack.app.host.Host;
import pack.app.host.Stat;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.report.files.PackLog;
import pack.app.state.Archive;
import pack.app.state.Bytes;
import pack.app.state.Digest;
import pack.app.state.Journal;
import pack.app.state.Lines;
import pack.app.state.Store;

/**
 * What a run with nothing to do has found, and all that it looked at to find it. While that is the
 * same, the same command would find the same, and can report it without planning.
 */
public final class Idle implements Archive {
  /** This many files are one piece of work for a thread. */
  private static final int PIECE = 512;

  private static final int MOST_THREADS = 4;
  private static final int MOST_TEXT = 4 << 20;
  private static final int MOST_KEPT = 16;

  private final Layout layout;
  private final Path file;

  /** For a command line in this workspace. Its words may be secret, so only their hash is kept. */
  public Idle(Layout layout, String pipeline, List<String> arguments) {
    this.layout = layout;
    String command = Digest.of(pipeline + '\0' + String.join("\0", arguments)).hex();
    file = layout.state().resolve("idle").resolve(command);
  }

  /** Whether it is worth taking the lock for {@link #recall}. */
  public boolean exists() {
    return file.toFile().exists();
  }

  /** What the run would find, if it is sure to find what it did before. */
  public Optional<Findings> recall() throws IOException, InterruptedException {
    List<ByteBuffer> entries = Journal.whole(file);
    if (entries.size() < 2) {
      return Optional.empty();
    }
    var head = new Bytes.Reader(entries.getFirst());
    List<String> variables = head.texts();
    if (head.text().equals(Build.of(layout))
        && head.digest().isSame(environment(variables))
        && head.number() == entries.size()
        && allHold(entries.subList(2, entries.size()))) {
      return Optional.of(findings(new Bytes.Reader(entries.get(1))));
    }
    Files.delete(file);
    return Optional.empty();
  }

  private static Digest environment(List<String> variables) {
    var text = new StringBuilder();
    for (String name : variables) {
      String value = System.getenv(name);
      text.append(value == null ? "" : "=" + value).append('\0');
    }
    return Digest.of(text.toString());
  }

  private boolean allHold(List<ByteBuffer> pieces) throws InterruptedException {
    var next = new AtomicInteger();
    Supplier<Boolean> look =
        () -> {
          for (int i = next.getAndIncrement(); i < pieces.size(); i = next.getAndIncrement()) {
            if (!holds(new Bytes.Reader(pieces.get(i)))) {
              next.set(pieces.size());
              return false;
            }
          }
          return true;
        };
    int threads =
        Math.min(
            pieces.size() / 2, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    var others = new ArrayList<Ahead<Boolean>>();
    while (others.size() < threads - 1) {
      others.add(Ahead.start(look));
    }
    boolean all = look.get();
    for (Ahead<Boolean> other : others) {
      all &= other.get();
    }
    return all;
  }

  private boolean holds(Bytes.Reader piece) {
    Host host = Host.current();
    try {
      for (int left = piece.number(); left > 0; left--) {
        Stat now = host.stat(layout.path(piece.text()), false);
        if (!Sightings.holds(piece.stat(), now)) {
          return false;
        }
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static Findings findings(Bytes.Reader in) {
    var tasks = new ArrayList<Findings.Task>();
    for (int left = in.number(); left > 0; left--) {
      tasks.add(
          new Findings.Task(
              in.text(),
              in.text(),
              in.text(),
              in.small() == 1,
              false,
              Report.Status.UP_TO_DATE,
              false,
              "",
              Outcome.success(),
              List.of()));
    }
    var sections = new ArrayList<Findings.Section>();
    for (int left = in.number(); left > 0; left--) {
      sections.add(
          new Findings.Section(in.text(), in.text(), List.of(new Lines.Inline(in.text()))));
    }
    return new Findings(tasks, sections, in.small() == 1);
  }

  /**
   * Keeps what a run has found, if it had nothing to do. The caller holds the lock, and has written
   * the logs.
   *
   * @param variables the names of the environment variables that the plan depends on
   * @param began when the run first looked at the disk, by {@code currentTimeMillis}
   */
  public void remember(
      Findings findings, Sightings sightings, List<String> variables, Store store, long began)
      throws IOException {
    Optional<ByteBuffer> found = sightings.isSpoiled() ? Optional.empty() : found(findings, store);
    if (found.isEmpty()) {
      return;
    }
    var seen = new TreeMap<>(sightings.all());
    for (var sighting : seen.entrySet()) {
      if (sighting.getValue().changed() != 0
          && !store.isSettled(sighting.getKey(), sighting.getValue(), began)) {
        return;
      }
    }
    // Only pack writes these, and only under the lock.
    var own = new ArrayList<>(store.files());
    for (Findings.Section section : findings.sections()) {
      own.add(PackLog.keyOf(section.stage()));
    }
    for (String key : own) {
      seen.put(key, Stat.ofLink(layout.path(key)).orElse(Sightings.ABSENT));
    }
    List<ByteBuffer> pieces = pieces(List.copyOf(seen.entrySet()));
    var entries = new ArrayList<ByteBuffer>();
    entries.add(
        new Bytes.Writer()
            .texts(variables)
            .text(Build.of(layout))
            .digest(environment(variables))
            .number(pieces.size() + 2)
            .done());
    entries.add(found.get());
    entries.addAll(pieces);
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder) || FileTrees.names(folder).size() >= MOST_KEPT) {
      FileTrees.delete(folder);
      Files.createDirectory(folder);
    }
    Journal.rewrite(file, entries);
  }

  private static Optional<ByteBuffer> found(Findings findings, Store store) {
    var out = new Bytes.Writer().number(findings.tasks().size());
    for (Findings.Task task : findings.tasks()) {
      if (task.status() != Report.Status.UP_TO_DATE
          || task.restored()
          || !task.outcome().tests().isEmpty()) {
        return Optional.empty();
      }
      out.text(task.stage()).text(task.instance()).text(task.label()).small(task.group() ? 1 : 0);
    }
    out.number(findings.sections().size());
    long length = 0;
    for (Findings.Section section : findings.sections()) {
      var text = new StringBuilder();
      for (Lines lines : section.lines()) {
        text.append(store.text(lines).orElse(""));
        if (length + text.length() > MOST_TEXT) {
          return Optional.empty();
        }
      }
      length += text.length();
      out.text(section.stage()).text(section.instance()).text(text.toString());
    }
    return Optional.of(out.small(findings.full() ? 1 : 0).done());
  }

  private static List<ByteBuffer> pieces(List<Map.Entry<String, Stat>> seen) {
    var pieces = new ArrayList<ByteBuffer>();
    for (int first = 0; first < seen.size(); first += PIECE) {
      List<Map.Entry<String, Stat>> piece =
          seen.subList(first, Math.min(seen.size(), first + PIECE));
      var out = new Bytes.Writer().number(piece.size());
      for (var sighting : piece) {
        out.text(sighting.getKey()).stat(sighting.getValue());
      }
      pieces.add(out.done());
    }
    return pieces;
  }

  @Override
  public Optional<String> text(Lines lines) {
    return Optional.of(((Lines.Inline) lines).text());
  }

  /** The stages' logs are among the files that are as that run left them. */
  @Override
  public boolean holds(String key, String text) {
    return true;
  }
}
