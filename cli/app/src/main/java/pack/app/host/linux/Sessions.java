package pack.app.host.linux;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.Processes;
import pack.app.host.Foreground;
import pack.app.host.Nursery;
import pack.app.host.PipeEnd;
import pack.app.host.Running;
import pack.app.host.Spawner;
import pack.app.sandbox.Sandbox;

/** Starts each child of a run in a session of its own, under the run's watchdog. */
final class Sessions implements Spawner {
  /** What a task left in the background gets less time than a task does. */
  private static final Duration STRAGGLER_GRACE = Duration.ofMillis(500);

  private final String variable;
  private final Stamp stamp;
  private final Watchdog watchdog;
  private final Family everyone;

  Sessions(String variable) throws IOException {
    this.variable = variable;
    stamp = Stamp.of(variable);
    watchdog = new Watchdog(variable, stamp, Nursery.GRACE);
    everyone = new Family(Family.NO_LEADER, variable + "=", stamp::covers);
    Suspension.add(everyone);
  }

  @Override
  public Processes.Child start(
      Command command, int number, OutputStream output, Optional<Sandbox> sandbox)
      throws IOException {
    long own = stamp.child(number);
    var pipes = new EnumMap<Command.Pipe, PipeEnd>(Command.Pipe.class);
    var theirs = new ArrayList<Integer>();
    Spawn.Pipe log = Spawn.pipe();
    theirs.add(log.write());
    Runnable release = Foreground.yieldTo(command);
    Family family = null;
    try {
      int pid = Spawn.start(command, connect(command, log, pipes, theirs), own, sandbox);
      family = new Family(pid, variable + "=" + number + ".", found -> found == own);
      watchdog.watch(pid);
      Family started = family;
      var streams = new EnumMap<Command.Pipe, Closeable>(Command.Pipe.class);
      pipes.forEach((name, end) ->
          streams.put(name, name == Command.Pipe.STDIN ? end.output() : end.input()));
      return new Running(
          new Reaper(pid, log.read(), output),
          streams,
          child -> {
            end(started, child);
            pipes.values().forEach(PipeEnd::close);
            watchdog.forget(pid);
            release.run();
          });
    } catch (IOException | RuntimeException e) {
      if (family != null) {
        family.end(Nursery.GRACE);
        watchdog.forget(family.leader());
      }
      release.run();
      pipes.values().forEach(PipeEnd::close);
      Libc.call("close", log.read());
      throw e;
    } finally {
      for (int descriptor : theirs) {
        Libc.call("close", descriptor);
      }
    }
  }

  private static void end(Family family, Running child) {
    if (!child.hasExited()) {
      family.end(Nursery.GRACE);
      child.linger();
    } else if (Libc.call("kill", -family.leader(), 0) == 0) {
      family.end(STRAGGLER_GRACE);
    }
  }

  /** Opens the pipes that the command asks for, and returns the child's three streams. */
  private static int[] connect(
      Command command, Spawn.Pipe log, Map<Command.Pipe, PipeEnd> ours, List<Integer> theirs)
      throws IOException {
    int logged = command.terminal() ? Spawn.NONE : log.write();
    int[] streams = {
      Spawn.NONE,
      command.stdout().isPresent() ? Spawn.NONE : logged,
      command.stderr().isPresent() ? Spawn.NONE : logged
    };
    for (Command.Pipe stream : command.pipes()) {
      int index =
          switch (stream) {
            case STDIN -> 0;
            case STDOUT -> 1;
            case STDERR -> 2;
          };
      Spawn.Pipe pipe = Spawn.pipe();
      streams[index] = index == 0 ? pipe.read() : pipe.write();
      theirs.add(streams[index]);
      ours.put(stream, new Descriptor(index == 0 ? pipe.write() : pipe.read()));
    }
    return streams;
  }

  @Override
  public void endAll() {
    everyone.end(Nursery.GRACE);
  }

  @Override
  public void dismiss() {
    Suspension.remove(everyone);
    watchdog.dismiss();
  }
}
