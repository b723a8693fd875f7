package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pack.api.TestResult.Status;
import pack.stages.opencl.format.Binary;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.process.Tail;

/** Follows the output of a process that runs several tests, and gives each its own deadline. */
final class Transcript implements Launcher.Progress {
  private final Binary binary;
  private final String first;
  private final Set<String> awaited;
  private final Tail tail;
  private final Function<String, Duration> timeouts;
  private final Map<String, Part> parts = new LinkedHashMap<>();
  private final Part preamble = new Part("");
  private Part current = preamble;
  private boolean strayed;

  /** What the process printed from the start of one test to that of the next. */
  private static final class Part {
    final String test;
    final long start = System.nanoTime();
    final StringBuilder text = new StringBuilder();
    int end;
    long ms;
    @Nullable Status status;

    Part(String test) {
      this.test = test;
    }
  }

  /** {@code timeouts} gives the time for a test, by its name. */
  Transcript(Binary binary, List<String> tests, Path output, Function<String, Duration> timeouts) {
    this.binary = binary;
    this.timeouts = timeouts;
    first = tests.getFirst();
    awaited = new HashSet<>(tests);
    tail = new Tail(output);
  }

  /** The time until a test begins. */
  Duration firstTimeout() {
    return timeouts.apply(first);
  }

  @Override
  public Optional<Duration> renewed() throws IOException {
    String before = current.test;
    tail.lines().lines().forEach(this::read);
    return before.equals(current.test)
        ? Optional.empty()
        : Optional.of(timeouts.apply(current.test));
  }

  /** Reads the rest, once the process has ended. */
  void finish() throws IOException {
    tail.rest().lines().forEach(this::read);
  }

  private void read(String line) {
    Optional<Binary.Mark> mark = binary.mark(line, current.test);
    if (mark.orElse(null) instanceof Binary.Mark.Start(String test) && awaited.remove(test)) {
      current = new Part(test);
      parts.put(test, current);
      return;
    }
    strayed |= mark.orElse(null) instanceof Binary.Mark.Complaint && running().isEmpty();
    int start = current.text.length();
    current.text.append(line).append('\n');
    if (mark.orElse(null) instanceof Binary.Mark.End(Status status, String kept)
        && current.status != Status.FAILED) {
      current.status = status;
      current.ms = Row.since(current.start);
      current.end = start + kept.length();
    }
  }

  boolean isUnmarked() {
    return parts.isEmpty();
  }

  /** Whether a check failed between the tests, which no test's result would show. */
  boolean failedOutside() {
    return strayed && !isUnmarked();
  }

  /** The test that has begun and not ended. */
  Optional<String> running() {
    return isUnmarked() || current.status != null ? Optional.empty() : Optional.of(current.test);
  }

  /** The tests whose ends were marked. */
  Map<String, Status> ended() {
    var ended = new LinkedHashMap<String, Status>();
    for (Part part : parts.values()) {
      if (part.status != null) {
        ended.put(part.test, part.status);
      }
    }
    return ended;
  }

  /** What a test printed; or what the program printed at its start, if the test never began. */
  String output(String test) {
    Part part = parts.get(test);
    if (part == null) {
      return isUnmarked() ? Verdict.clip(preamble.text.toString(), 32_000) : "";
    }
    return part.status == null ? part.text.toString() : part.text.substring(0, part.end);
  }

  /** That output with what came after it, and with what came before if the test is the first. */
  String around(String test) {
    Part part = parts.get(test);
    String before = test.equals(first) || isUnmarked() ? preamble.text.toString() : "";
    return part == null ? before : before + part.text;
  }

  /** As precise as the deadline's tick. */
  long ms(String test) {
    Part part = parts.get(test);
    return part == null ? 0 : part.status == null ? Row.since(part.start) : part.ms;
  }
}
