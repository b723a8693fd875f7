package pack.openclabc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The result of one invocation, with the time that each of its commands took on its device.
 *
 * @param <T> the type of the result
 * @param result what {@link CLQueue#invoke} would have given
 * @param commands in the order in which they were enqueued
 */
public record Profile<T extends @Nullable Object>(T result, List<Profile.Command> commands) {
  /**
   * One device command. Its times are nanoseconds on its device's own clock.
   *
   * @param label as in the printed queue, such as {@code read CLArray[4 x int]}
   * @param heading the {@linkplain CLQueue#named names} of the queues around it, with {@code " / "}
   *     between them; empty if there is none
   * @param device where it ran
   * @param lane which of the invocation's OpenCL command queues it was in, from 0
   * @param queued when the host enqueued it
   * @param start when the device began it
   * @param end when the device ended it
   */
  public record Command(
      String label, String heading, CLDevice device, int lane, long queued, long start, long end) {
    /** {@return how long the device worked on it} */
    public Duration duration() {
      return Duration.ofNanos(end - start);
    }
  }

  /**
   * Copies the list.
   *
   * @param result the result
   * @param commands the commands
   */
  public Profile {
    commands = List.copyOf(commands);
  }

  /** {@return the sum of the commands' durations, which counts those that overlap in full} */
  public Duration deviceTime() {
    return commands.stream().map(Command::duration).reduce(Duration.ZERO, Duration::plus);
  }

  /**
   * Writes the commands in the Trace Event format, which Perfetto and Chrome open. Each device is a
   * process there, and each lane a thread. A device's time starts at its first command.
   *
   * @param file replaced if it is there
   * @throws IOException if it cannot be written
   */
  public void writeTrace(Path file) throws IOException {
    Files.writeString(file, Trace.of(commands));
  }

  /** {@return a line for each command, with its duration in milliseconds} */
  @Override
  public String toString() {
    var text = new StringJoiner("\n");
    for (Command command : commands) {
      String heading = command.heading().isEmpty() ? "" : command.heading() + ": ";
      text.add(
          String.format(
              Locale.ROOT,
              "%9.3f ms  %s%s",
              command.duration().toNanos() / 1e6,
              heading,
              command.label()));
    }
    return text.toString();
  }
}
