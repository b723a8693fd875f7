package pack.stages.opencl.run;

import pack.api.TestResult.Status;

/**
 * A row of the matrix, with its verdict in one column.
 *
 * @param test what was run to get it. A JUnit method and a suite with no list give many rows.
 */
public record Row(String test, String name, Verdict verdict, long ms) {
  /** What a name ends in if it stands for all of a suite or class. */
  public static final String ALL = "*";

  Row(String test, Verdict verdict, long ms) {
    this(test, test, verdict, ms);
  }

  Status status() {
    return verdict.status();
  }

  Row with(Verdict other) {
    return new Row(test, name, other, ms);
  }

  static long since(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }
}
