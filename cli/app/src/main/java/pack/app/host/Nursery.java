package pack.app.host;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Processes;
import pack.app.sandbox.Sandbox;

/** Starts the child processes of one run of pack, and sees to it that none outlives the run. */
public final class Nursery {
  /** How long a process has between SIGTERM and SIGKILL. */
  public static final Duration GRACE = Duration.ofSeconds(3);

  private final String variable =
      "PACK_CHILD_" + Long.toHexString(System.nanoTime() ^ (System.currentTimeMillis() << 20));
  private final AtomicInteger started = new AtomicInteger();
  private final Roster roster = new Roster();
  private @Nullable Spawner spawner;

  /** Throws if {@code PACK_HOST} names no host. */
  public Nursery() {
    Hosts.checkChoice();
  }

  public Roster roster() {
    return roster;
  }

  /** The name of the variable that every child of this run has, and no other process. */
  public String variable() {
    return variable;
  }

  /** Starts a command. What it prints, less the streams sent elsewhere, goes to {@code output}. */
  public Processes.Child start(Command command, OutputStream output) throws IOException {
    return start(command, output, Optional.empty());
  }

  /** Starts a command that is confined, with all that it starts. */
  public Processes.Child start(Command command, OutputStream output, Sandbox sandbox)
      throws IOException {
    Host.current().requireSandbox();
    return start(sandbox.prepare(command), output, Optional.of(sandbox));
  }

  private Processes.Child start(Command command, OutputStream output, Optional<Sandbox> sandbox)
      throws IOException {
    int number = started.incrementAndGet();
    Command marked =
        command.withEnv(Map.of(variable, number + ".", "PWD", command.dir().toString()));
    return spawner().start(marked, number, output, sandbox);
  }

  private synchronized Spawner spawner() throws IOException {
    if (spawner == null) {
      spawner = Host.current().spawner(variable, roster);
    }
    return spawner;
  }

  /** After an interrupt: ends every process that this run started, daemons included. */
  public synchronized void endAll() {
    if (spawner != null) {
      spawner.endAll();
    }
  }

  /** Ends the run, and lets be the daemons that tasks have detached on purpose. */
  public synchronized void dismiss() {
    if (spawner != null) {
      spawner.dismiss();
      spawner = null;
    }
  }
}
