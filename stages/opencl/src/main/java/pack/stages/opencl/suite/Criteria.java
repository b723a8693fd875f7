package pack.stages.opencl.suite;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What CTest's properties add to an expectation.
 *
 * @param skipCode the exit code that means "skipped", or -1
 * @param pass if there are any, one must be found in the output, and the exit code does not count
 * @param inverted whether success and failure change places
 * @param locks resources that it shares with no other test
 * @param ordered whether it runs in one sequence with the other such tests
 */
public record Criteria(
    int skipCode,
    List<Pattern> pass,
    List<Pattern> fail,
    List<Pattern> skip,
    boolean inverted,
    boolean disabled,
    Optional<Duration> timeout,
    List<String> locks,
    boolean ordered) {
  /** For programs and commands, which skip with the exit code of Automake and Meson. */
  public static final Criteria USUAL =
      new Criteria(
          77, List.of(), List.of(), List.of(), false, false, Optional.empty(), List.of(), false);
}
