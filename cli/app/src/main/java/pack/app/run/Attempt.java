package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Input;
import pack.api.Log;
import pack.api.Observation;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Processes;
import pack.api.Work;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Troubles;
import pack.app.host.Deadline;
import pack.app.plan.Node;
import pack.app.report.console.OutputTap;
import pack.app.report.console.TaskLog;
import pack.app.sandbox.Sandbox;
import pack.app.state.Digest;

/** One call of an action: what it is given, and its cancellation from another thread. */
final class Attempt implements Work, Processes {
  /** The action, with its arguments. */
  interface Body<T> {
    T run() throws IOException, InterruptedException;
  }

  /** Says where an output is to be written. */
  interface Places {
    Path of(Node.Writing writing) throws IOException;
  }

  private static final boolean CACHE_HAS_LOGIN =
      String.valueOf(System.getenv("PACK_CACHE")).contains("@");

  private final Job job;
  private final TaskLog log;
  private final Attempts attempts;
  private final Layout layout;
  private final List<Child> children = new ArrayList<>();
  private final Set<String> reported = new TreeSet<>();
  private final Places places;
  private final Map<String, String> env;
  private final @Nullable Deadline deadline;
  private final long started = System.nanoTime();
  private @Nullable Thread worker;
  private @Nullable String cancelled;
  private long cancelledAt;
  private boolean told;
  private int sections;
  private @Nullable Sandbox sandbox;
  private @Nullable Path scratch;
  private volatile Optional<Map<Observation, String>> observed = Optional.empty();

  Attempt(Job job, TaskLog log, Attempts attempts, Places places, Map<String, String> env) {
    this.job = job;
    this.log = log;
    this.attempts = attempts;
    this.places = places;
    this.env = env;
    layout = attempts.disk().layout();
    deadline = job.node().stage().rules().timeout().map(Deadline::new).orElse(null);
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

  private void leave() {
    synchronized (this) {
      worker = null;
      var _ = Thread.interrupted();
    }
    attempts.ended(this);
    endChildren();
    if (scratch != null) {
      attempts.scratch().remove(scratch);
    }
  }

  private synchronized void failIfCancelled() {
    if (cancelled != null) {
      throw new PackException(cancelled);
    }
  }

  /** Interrupts the action and ends its processes, as soon as it has no section open. */
  synchronized void cancel(String reason) {
    if (cancelled == null && worker != null) {
      cancelled = reason;
    }
    if (cancelled != null && worker != null && sections == 0 && !told) {
      told = true;
      cancelledAt = System.nanoTime();
      worker.interrupt();
      try {
        Thread.ofPlatform().daemon().start(this::endChildren);
      } catch (OutOfMemoryError _) {
        // With no thread to spare, they end when the action does, or when it is abandoned.
      }
    }
  }

  @Override
  public synchronized Closeable uninterrupted() throws InterruptedException {
    if (cancelled != null) {
      throw new InterruptedException(cancelled);
    }
    sections++;
    var closed = new AtomicBoolean();
    return () -> {
      if (!closed.getAndSet(true)) {
        endSection();
      }
    };
  }

  private synchronized void endSection() {
    sections--;
    if (cancelled != null) {
      cancel(cancelled);
    }
  }

  /** Whether it is doing something that must not be cut short. */
  synchronized boolean mustFinish() {
    return sections > 0;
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
    if (deadline != null && deadline.isPast()) {
      cancel(new Exit.TimedOut(job.node().stage().rules().timeout().orElseThrow()).describe());
    }
    return told && worker != null && System.nanoTime() - cancelledAt > patience.toNanos();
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
    if (sections == 0) {
      failIfCancelled();
    }
    int number = children.size() + 1;
    Command own = env.isEmpty() ? command : command.withEnv(env);
    // A command that prints its environment must not put the cache's password into the logs.
    own = CACHE_HAS_LOGIN ? own.withoutEnv(Set.of("PACK_CACHE")) : own;
    var output = new OutputTap(log, layout.root(), () -> overflow(number));
    Child child =
        sandbox == null
            ? attempts.nursery().start(own, output)
            : attempts.nursery().start(own, output, sandbox);
    children.add(child);
    return child;
  }

  @Override
  public boolean followsTasks() {
    return attempts.hasChanged();
  }

  @Override
  public void observedOnly(Map<Observation, String> found) {
    observed = Optional.of(Map.copyOf(found));
  }

  /** Empty if it may have looked at anything. */
  Optional<Map<Observation, String>> observed() {
    return observed;
  }

  synchronized void confine(Sandbox rules) {
    sandbox = rules;
  }

  @Override
  public synchronized void hasRead(Collection<Path> files) {
    for (Path file : files) {
      reported.add(layout.key(Layout.text(file)));
    }
  }

  /** The keys of the files that it has reported having read. */
  synchronized List<String> reported() {
    return List.copyOf(reported);
  }

  private String overflow(int child) {
    String name = job.label().replaceAll("[^\\w.-]+", "_");
    String unique = Digest.of(job.label() + "\n" + child).hex().substring(0, 6);
    return "logs/output/" + name.substring(0, Math.min(100, name.length())) + "-" + unique + ".log";
  }

  @Override
  public List<Path> files(Input input) throws IOException {
    return Listing.paths(input, attempts.disk());
  }

  @Override
  public Path output(Output declared) throws IOException {
    String key = attempts.disk().straight(layout.key(declared.path()));
    for (Node.Writing writing : job.node().writings()) {
      if (writing.key().equals(key)) {
        return places.of(writing);
      }
    }
    throw new IllegalArgumentException(declared.path() + " is not an output of " + job.label());
  }

  @Override
  public synchronized Path scratch() throws IOException {
    if (scratch == null) {
      scratch = attempts.scratch().newFolder();
    }
    return scratch;
  }
}
