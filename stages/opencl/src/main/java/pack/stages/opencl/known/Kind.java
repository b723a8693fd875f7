package pack.stages.opencl.known;

import java.util.Optional;
import java.util.stream.Stream;
import pack.api.TestResult.Status;

/** How a listed test fails. */
public enum Kind {
  FAIL("Fail", Status.FAILED),
  CRASH("Crash", Status.CRASHED),
  TIMEOUT("Timeout", Status.TIMED_OUT);

  private final String word;
  private final Status status;

  Kind(String word, Status status) {
    this.word = word;
    this.status = status;
  }

  /** As a list spells it. */
  public String word() {
    return word;
  }

  /** The line that lists a test as failing in this way. */
  String line(String test) {
    return test + "," + word;
  }

  /** The kind of a failure, and nothing for any other status. */
  public static Optional<Kind> of(Status status) {
    return Stream.of(values()).filter(kind -> kind.status == status).findFirst();
  }

  static Optional<Kind> spelled(String word) {
    return Stream.of(values()).filter(kind -> kind.word.equalsIgnoreCase(word)).findFirst();
  }
}
