package pack.stages.opencl.run;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;
import pack.stages.opencl.known.Entry;
import pack.stages.opencl.known.Known;

/**
 * How an instance treats the tests of one column, whatever their kind.
 *
 * @param instance its label
 * @param repeat how many times in a row a test has to pass
 * @param lists present if the stage has {@code known}
 * @param updating whether the lists are to be rewritten, so that what differs from them is no fault
 * @param rerun gives the command line that runs a row again
 */
public record Policy(
    String instance,
    Column column,
    int repeat,
    Optional<Known> lists,
    boolean updating,
    Optional<Integer> maxFailures,
    Allowance allowance,
    UnaryOperator<String> rerun) {
  public Known known() {
    return lists.orElse(Known.NOTHING);
  }

  /** Whether a row is a failure that the lists do not foretell. */
  boolean isNew(Row row) {
    return row.status().isFailure()
        && (row.verdict().basis() == Verdict.Basis.NO_START
            || !(known().lists(row.name(), row.status()) || known().isFlaky(row.name())));
  }

  boolean isFixed(Row row) {
    return row.status() == Status.PASSED
        && row.verdict().basis() == Verdict.Basis.RUN
        && !known().failures(row.name()).isEmpty()
        && !known().isFlaky(row.name());
  }

  /** A row as the reports get it. */
  TestResult result(Row row) {
    TestResult result = row.verdict().result(row.name(), column).withMs(row.ms());
    List<Entry.Failure> listed = known().failures(row.name());
    if (row.verdict().basis() == Verdict.Basis.XFAIL) {
      return result.withStanding(Standing.XFAIL);
    }
    if (isFixed(row) && !updating) {
      String lines =
          listed.stream()
              .map(entry -> "\"" + entry.text() + "\" at " + entry.file() + ":" + entry.line())
              .collect(Collectors.joining(" and "));
      return result
          .withStanding(Standing.FIXED)
          .withReason("passes now, so delete the line " + lines)
          .withRerun(rerun.apply(row.name()));
    }
    if (!row.status().isFailure() && row.status() != Status.FLAKY) {
      return result;
    }
    result = result.withRerun(rerun.apply(row.name()));
    boolean learnt = updating && row.verdict().basis() != Verdict.Basis.NO_START;
    if (learnt || (row.status().isFailure() && !isNew(row))) {
      return result.withStanding(Standing.KNOWN);
    }
    return listed.isEmpty() || known().lists(row.name(), row.status())
        ? result
        : result.withReason(
            result.reason() + " (listed as " + listed.getFirst().kind().word() + ")");
  }
}
