package pack.stages.git.repo;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Processes;

/**
 * Starts children with all their streams piped, for callers that the runner gives no {@link
 * Processes}. No watchdog ends them if pack is killed, so it is only for commands that read the
 * disk.
 */
public final class Unwatched implements Processes {
  @Override
  public Child start(Command command) throws IOException {
    var builder = new ProcessBuilder(command.argv()).directory(command.dir().toFile());
    builder.environment().putAll(command.env());
    builder.environment().keySet().removeAll(command.unset());
    return new Started(builder.start());
  }

  private record Started(Process process) implements Child {
    @Override
    public Exit await() throws InterruptedException {
      return new Exit.Code(process.waitFor());
    }

    @Override
    public Optional<Exit> await(Duration limit) throws InterruptedException {
      return process.waitFor(limit) ? Optional.of(await()) : Optional.empty();
    }

    @Override
    public OutputStream stdin() {
      return process.getOutputStream();
    }

    @Override
    public InputStream stdout() {
      return process.getInputStream();
    }

    @Override
    public InputStream stderr() {
      return process.getErrorStream();
    }

    @Override
    public void close() {
      List<ProcessHandle> below = process.descendants().toList();
      process.toHandle().destroy();
      below.forEach(ProcessHandle::destroy);
    }
  }
}
