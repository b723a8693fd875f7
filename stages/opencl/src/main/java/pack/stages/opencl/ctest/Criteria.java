package pack.stages.opencl.ctest;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What CTest's properties add to an expectation.
 *
 * @param skipCode the exit code that means "skipped", or -1
 * @param pass if there are any, one must be found in the output, and the exit code does not count
 * @param inverted whether success and failure change places
 */
public record Criteria(
    int skipCode,
    List<CmakeRegex> pass,
    List<CmakeRegex> fail,
    List<CmakeRegex> skip,
    boolean inverted,
    Optional<Duration> timeout,
    Optional<Renewal> renewal) {
  /** For programs and commands, which skip with the exit code of Automake and Meson. */
  public static final Criteria USUAL =
      new Criteria(77, List.of(), List.of(), List.of(), false, Optional.empty(), Optional.empty());

  /** A new deadline, which starts when the output first matches. */
  public record Renewal(Duration timeout, List<CmakeRegex> after) {}
}
