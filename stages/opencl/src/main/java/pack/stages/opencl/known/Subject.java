package pack.stages.opencl.known;

import java.util.List;

/** What lists can be for: a column of the matrix. */
public interface Subject {
  String name();

  /** Whether a platform pattern picks it. */
  boolean matches(String pattern);

  /** Patterns by which to name a new list for it, the best first. */
  List<String> shortNames();
}
