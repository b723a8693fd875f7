package pack.stages.opencl.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.TestResult;
import pack.api.TestResult.Status;

/** Counts the new failures of a run, in all its instances, for {@code --max-failures}. */
public final class Allowance {
  private static final String CUT = "not run, as --max-failures was reached";

  private final Set<List<String>> failed = ConcurrentHashMap.newKeySet();

  /** A test that passes on a retry stops counting. */
  void enter(String instance, TestResult test, boolean failing) {
    List<String> key = List.of(instance, test.name(), test.platform());
    var _ = failing ? failed.add(key) : failed.remove(key);
  }

  boolean isSpent(Optional<Integer> most) {
    return most.isPresent() && failed.size() >= most.get();
  }

  static Verdict cut() {
    return Verdict.skipped(CUT).on(Verdict.Basis.CUT);
  }

  public static boolean wasCut(TestResult test) {
    return test.status() == Status.SKIPPED && test.reason().equals(CUT);
  }
}
