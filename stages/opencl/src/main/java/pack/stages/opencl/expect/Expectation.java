package pack.stages.opencl.expect;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Doc;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Platform;

/** What a test should do: the content of an expectation file, or of an {@code expect} key. */
public record Expectation(
    @Doc("All of standard output; * stands for any text.") Optional<String> stdout,
    @Doc("All of standard error; * stands for any text.") Optional<String> stderr,
    @Doc("The exit code; by default 0.") Optional<Integer> exit,
    @Doc("Several runs in a row, which share a scratch folder.") List<Run> runs,
    @Doc("Part of the error with which a program must fail to compile.")
        Optional<String> compileError,
    @Doc("The time for one run, in place of the stage's.") Optional<Duration> timeout,
    @Doc("What the device must have; elsewhere the test is skipped.") Optional<Needs> needs,
    @Doc("Platforms to skip, each with the reason.") Map<String, String> skip,
    @Doc("Platforms on which it must fail, each with the reason.") Map<String, String> xfail,
    @Doc("False for a test that runs once, with no platform.") Optional<Boolean> device) {
  /** Only that it exits with 0. */
  public static final Expectation SUCCESS =
      new Expectation(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          List.of(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Map.of(),
          Map.of(),
          Optional.empty());

  /** One run of a test's process. */
  public record Run(
      @Doc("Arguments to add.") List<String> args,
      @Doc("All of standard output; * stands for any text.") Optional<String> stdout,
      @Doc("All of standard error; * stands for any text.") Optional<String> stderr,
      @Doc("The exit code; by default 0.") Optional<Integer> exit) {
    public Run {
      checkCode(exit);
    }
  }

  public Expectation {
    checkCode(exit);
    boolean single = stdout.isPresent() || stderr.isPresent() || exit.isPresent();
    if (single && !runs.isEmpty()) {
      throw new IllegalArgumentException("with runs, stdout, stderr and exit go inside each run");
    }
    if (compileError.isPresent() && (single || !runs.isEmpty())) {
      throw new IllegalArgumentException(
          "a program with a compileError never runs, so it has no stdout, stderr, exit or runs");
    }
    if (Stream.concat(skip.values().stream(), xfail.values().stream()).anyMatch(String::isBlank)) {
      throw new IllegalArgumentException("each platform under skip and xfail needs its reason");
    }
  }

  private static void checkCode(Optional<Integer> exit) {
    if (exit.orElse(0) < 0 || exit.orElse(0) > 255) {
      throw new IllegalArgumentException("an exit code is from 0 to 255");
    }
  }

  /** This expectation, with a suite's timeout unless it has its own. */
  public Expectation orTimeout(Optional<Duration> other) {
    return new Expectation(
        stdout,
        stderr,
        exit,
        runs,
        compileError,
        timeout.or(() -> other),
        needs,
        skip,
        xfail,
        device);
  }

  /** Its runs, of which there is at least one. */
  public List<Run> allRuns() {
    return runs.isEmpty() ? List.of(new Run(List.of(), stdout, stderr, exit)) : runs;
  }

  /** Whether it says anything of a process of the test's own. */
  public boolean judgesProcess() {
    return stdout.isPresent() || stderr.isPresent() || exit.isPresent() || !runs.isEmpty();
  }

  /** Why the device cannot run the test, if it cannot. */
  public Optional<String> unmetBy(Platform platform, Device on) {
    return needs.flatMap(wanted -> wanted.unmetBy(platform, on));
  }
}
