package pack.app.linux;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Processes;

/** Starts the child processes of one run of pack, and sees to it that none outlives the run. */
public final class Nursery {
  /** How long a process has between SIGTERM and SIGKILL. */
  public static final Duration GRACE = Duration.ofSeconds(3);

  private final String variable =
      "PACK_CHILD_" + Long.toHexString(System.nanoTime() ^ (System.currentTimeMillis() << 20));
  private final AtomicInteger started = new AtomicInteger();
  private @Nullable Watchdog watchdog;
  private @Nullable ExecutorService readers;

  /** The name of the variable that every child of this run has, and no other process. */
  public String variable() {
    return variable;
  }

  /** Whether the children of a run that was killed are still being ended. */
  public static boolean isCleaningUp(String variable) {
    return Watchdog.isRunning(variable);
  }

  /** Starts a command. What it prints, less the streams sent to files, goes to {@code output}. */
  public Processes.Child start(Command command, OutputStream output) throws IOException {
    Watchdog guard = watchdog();
    String number = started.incrementAndGet() + ".";
    Command marked = command.withEnv(Map.of(variable, number, "PWD", command.dir().toString()));
    Spawn.Pipe pipe = Spawn.pipe();
    int pid;
    try {
      pid = Spawn.start(marked, Spawn.NONE, pipe.write());
    } catch (PackException e) {
      Libc.call("close", pipe.read());
      throw e;
    } finally {
      Libc.call("close", pipe.write());
    }
    guard.watch(pid);
    var child = new Running(new Family(pid, variable + "=" + number), pipe.read(), output, guard);
    requireNonNull(readers).execute(child::follow);
    return child;
  }

  private synchronized Watchdog watchdog() throws IOException {
    if (watchdog == null) {
      watchdog = new Watchdog(variable, GRACE);
      readers = Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    }
    return watchdog;
  }

  /** After an interrupt: ends every process that this run started, daemons included. */
  public synchronized void endAll() {
    if (watchdog != null) {
      new Family(-1, variable + "=").end(GRACE);
    }
  }

  /** Lets be the daemons that tasks have detached on purpose. */
  public synchronized void dismiss() {
    if (watchdog != null) {
      watchdog.dismiss();
    }
  }
}
