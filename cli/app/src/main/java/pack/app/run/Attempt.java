package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Input;
import pack.api.Log;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Processes;
import pack.api.Task;
import pack.api.Work;
import pack.app.disk.FileTrees;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Troubles;
import pack.app.report.console.OutputTap;
import pack.app.report.console.TaskLog;
import pack.app.state.Digest;

/** One call of an action: what it is given, and its cancellation from another thread. */
final class Attempt implements Work, Processes {
  /** The action, with its arguments. */
  interface Body<T> {
    T run() throws IOException, InterruptedException;
  }

  private final Job job;
  private final TaskLog log;
  private final Attempts attempts;
  private final Layout layout;
  private final List<Child> children = new ArrayList<>();
  private final Set<String> prepared = new HashSet<>();
  private final long started = System.nanoTime();
  private @Nullable Thread worker;
  private @Nullable String cancelled;
  private long cancelledAt;
  private @Nullable Path scratch;

  Attempt(Job job, TaskLog log, Attempts attempts, Layout layout) {
    this.job = job;
    this.log = log;
    this.attempts = attempts;
    this.layout = layout;
  }

  /**
   * Calls the action, then ends its processes and removes its scratch folder.
   *
   * @throws PackException for whatever went wrong, a cancellation before all else
   */
  <T> T call(Body<T> body) {
    try {
      try {
        enter();
        T result = requireNonNull(body.run(), "the action returned null");
        failIfCancelled();
        return result;
      } finally {
        leave();
      }
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      failIfCancelled();
      throw new PackException(Troubles.describe(e), e);
    }
  }

  private void enter() {
    synchronized (this) {
      worker = Thread.currentThread();
    }
    attempts.began(this);
    failIfCancelled();
  }

  private void leave() throws IOException {
    synchronized (this) {
      worker = null;
      var _ = Thread.interrupted();
    }
    attempts.ended(this);
    endChildren();
    if (scratch != null) {
      FileTrees.delete(scratch);
    }
  }

  private synchronized void failIfCancelled() {
    if (cancelled != null) {
      throw new PackException(cancelled);
    }
  }

  /** Interrupts the action, and ends its processes whether or not it responds. */
  synchronized void cancel(String reason) {
    if (cancelled == null && worker != null) {
      cancelled = reason;
      cancelledAt = System.nanoTime();
      worker.interrupt();
      Thread.ofPlatform().daemon().start(this::endChildren);
    }
  }

  private void endChildren() {
    List<Child> all;
    synchronized (this) {
      all = List.copyOf(children);
    }
    for (Child child : all) {
      try {
        child.close();
      } catch (IOException e) {
        log.progress(Troubles.describe(e));
      }
    }
  }

  /** Cancels it if it is past its deadline, and says whether it has ignored a cancellation. */
  synchronized boolean isStuck(Duration patience) {
    Optional<Duration> timeout = job.node().stage().rules().timeout();
    if (timeout.isPresent() && age().compareTo(timeout.get()) > 0) {
      cancel(new Exit.TimedOut(timeout.get()).describe());
    }
    return cancelled != null
        && worker != null
        && System.nanoTime() - cancelledAt > patience.toNanos();
  }

  /** Fails its job on behalf of an action that will not return. */
  synchronized void abandon() {
    job.conclude(Verdict.failed("", cancelled + ", and did not stop when told to", log));
  }

  Duration age() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  Job job() {
    return job;
  }

  @Override
  public Log log() {
    return log;
  }

  @Override
  public Processes processes() {
    return this;
  }

  @Override
  public synchronized Child start(Command command) throws IOException {
    failIfCancelled();
    int number = children.size() + 1;
    Child child =
        attempts
            .nursery()
            .start(command, new OutputTap(log, layout.root(), () -> overflow(number)));
    children.add(child);
    return child;
  }

  private String overflow(int child) {
    String name = job.label().replaceAll("[^\\w.-]+", "_");
    String unique = Digest.of(job.label() + "\n" + child).hex().substring(0, 6);
    return "logs/output/" + name.substring(0, Math.min(100, name.length())) + "-" + unique + ".log";
  }

  @Override
  public List<Path> files(Input input) throws IOException {
    var listing = new Listing(layout);
    for (Glob glob : Glob.of(input, layout)) {
      listing.add(glob);
    }
    return listing.files().keySet().stream().map(layout::path).toList();
  }

  @Override
  public synchronized Path output(Output declared) throws IOException {
    String key = layout.key(declared.path());
    if (job.node().writings().stream().noneMatch(writing -> writing.key().equals(key))) {
      throw new IllegalArgumentException(declared.path() + " is not an output of " + job.label());
    }
    Path real = layout.path(key);
    boolean aside = job.node().step().orElseThrow() instanceof Task task && !task.inPlace();
    Path place = aside ? FileTrees.aside(real) : real;
    if (prepared.add(key)) {
      FileTrees.makeFolder(declared.folder() ? place : requireNonNull(place.getParent()));
    }
    return place;
  }

  @Override
  public synchronized Path scratch() throws IOException {
    if (scratch == null) {
      scratch = attempts.newScratch();
    }
    return scratch;
  }
}
