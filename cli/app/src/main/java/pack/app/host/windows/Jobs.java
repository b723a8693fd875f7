package pack.app.host.windows;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.Command;
import pack.api.Processes;
import pack.app.host.Foreground;
import pack.app.host.Spawner;
import pack.app.host.portable.Follower;
import pack.app.host.portable.WindowsCommand;
import pack.app.sandbox.Sandbox;

/** Starts each child of a run in a {@link Job}. */
final class Jobs implements Spawner {
  private static final int NO_DIALOGS = 0x1 | 0x2 | 0x8000;

  private final Set<Job> running = ConcurrentHashMap.newKeySet();

  Jobs() {
    // Children inherit this. One that lacks a DLL would else wait for somebody to press OK.
    Kernel32.call("SetErrorMode", NO_DIALOGS);
  }

  @Override
  public Processes.Child start(
      Command command, int number, OutputStream output, Optional<Sandbox> sandbox)
      throws IOException {
    WindowsCommand spelled = WindowsCommand.of(command);
    Job job;
    try {
      job = Job.start(command, spelled);
    } catch (IOException | RuntimeException e) {
      spelled.discard();
      throw e;
    }
    running.add(job);
    Runnable release = Foreground.yieldTo(command);
    return Follower.of(
        command,
        job,
        output,
        Follower.Witness.NONE,
        () -> {
          job.destroy();
          running.remove(job);
          spelled.discard();
          release.run();
        });
  }

  @Override
  public void endAll() {
    running.forEach(Job::destroy);
  }

  @Override
  public void dismiss() {
    endAll();
  }
}
