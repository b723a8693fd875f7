package pack.app.host.portable;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import pack.api.Command;
import pack.api.Exit;
import pack.app.host.Running;

/** Makes a child of a {@link Process}, and says where a command's streams go. */
public final class Follower {
  private static final int CHUNK = 64 << 10;
  private static final long LONGEST_WAIT_MS = 16;

  /** What a pipe can hold, at its largest, when its writer exits. */
  private static final int MOST_LEFT_OVER = (1 << 20) / CHUNK;

  /** Knows whether a signal for pack may have caused a child's exit. */
  public interface Witness {
    /** For a child that gets no such signals, or is meant to. */
    Witness NONE = _ -> {};

    /**
     * Returns if the exit can be believed, or no longer matters.
     *
     * @param ended is released when pack gives the child up
     */
    void vouch(CountDownLatch ended) throws IOException, InterruptedException;
  }

  private Follower() {}

  /**
   * Follows a process that has just started.
   *
   * @param witness is asked before its exit is believed
   * @param end ends whatever is left of it and of its descendants
   */
  public static Running of(
      Command command, Process process, OutputStream output, Witness witness, Runnable end)
      throws IOException {
    var pipes = new EnumMap<Command.Pipe, Closeable>(Command.Pipe.class);
    for (Command.Pipe stream : command.pipes()) {
      pipes.put(
          stream,
          switch (stream) {
            case STDIN -> process.getOutputStream();
            case STDOUT -> process.getInputStream();
            case STDERR -> process.getErrorStream();
          });
    }
    var logged = new ArrayList<InputStream>();
    if (isLogged(command, Command.Pipe.STDOUT)) {
      logged.add(process.getInputStream());
    }
    if (isLogged(command, Command.Pipe.STDERR)) {
      logged.add(process.getErrorStream());
    }
    try {
      if (!command.pipes().contains(Command.Pipe.STDIN)) {
        process.getOutputStream().close();
      }
      var ended = new CountDownLatch(1);
      return new Running(
          () -> {
            Exit exit = follow(process, logged, output);
            witness.vouch(ended);
            return exit;
          },
          pipes,
          child -> {
            end.run();
            ended.countDown();
            child.linger();
          });
    } catch (IOException e) {
      end.run();
      throw e;
    }
  }

  /** The file that the command sends a stream to, unless it pipes that stream. */
  public static Optional<Path> file(Command command, Command.Pipe stream) {
    if (stream == Command.Pipe.STDIN || command.pipes().contains(stream)) {
      return Optional.empty();
    }
    return stream == Command.Pipe.STDOUT ? command.stdout() : command.stderr();
  }

  /** Whether the child shares this stream with pack. */
  public static boolean isInherited(Command command, Command.Pipe stream) {
    return command.terminal()
        && !command.pipes().contains(stream)
        && file(command, stream).isEmpty();
  }

  /** Whether both output streams go to the log, and so must share a pipe to keep their order. */
  public static boolean isMerged(Command command) {
    return isLogged(command, Command.Pipe.STDOUT) && isLogged(command, Command.Pipe.STDERR);
  }

  private static boolean isLogged(Command command, Command.Pipe stream) {
    return !command.terminal()
        && !command.pipes().contains(stream)
        && file(command, stream).isEmpty();
  }

  /** Never blocks in a read: a grandchild may hold the pipe open after the child has exited. */
  private static Exit follow(Process process, List<InputStream> logged, OutputStream output)
      throws IOException, InterruptedException {
    try (output) {
      byte[] buffer = new byte[CHUNK];
      long wait = 0;
      while (!process.waitFor(wait, TimeUnit.MILLISECONDS)) {
        wait = copy(logged, buffer, output) ? 0 : Math.min(wait + 1, LONGEST_WAIT_MS);
      }
      int left = MOST_LEFT_OVER;
      while (left > 0 && copy(logged, buffer, output)) {
        left--;
      }
      return Exit.of(process.exitValue());
    } finally {
      for (InputStream stream : logged) {
        stream.close();
      }
    }
  }

  private static boolean copy(List<InputStream> streams, byte[] buffer, OutputStream output)
      throws IOException {
    boolean any = false;
    for (InputStream stream : streams) {
      int count = stream.readNBytes(buffer, 0, Math.min(stream.available(), buffer.length));
      output.write(buffer, 0, count);
      any |= count > 0;
    }
    return any;
  }
}
