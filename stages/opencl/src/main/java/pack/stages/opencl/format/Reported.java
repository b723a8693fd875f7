package pack.stages.opencl.format;

import pack.api.TestResult.Status;

/**
 * What a harness says of one of its tests.
 *
 * @param ms 0 if it does not say
 */
public record Reported(String name, Status status, String reason, String output, long ms) {
  /** The reason of a test that the program's own source keeps from running. */
  public static final String DISABLED = "disabled";

  Reported named(String other) {
    return new Reported(other, status, reason, output, ms);
  }
}
