package pack.stages.opencl.platform;

import java.util.List;
import java.util.Set;
import pack.support.NamePattern;

/**
 * What a pattern may call a platform.
 *
 * @param label the name that the pipeline gave it, or else its own, numbered if that was taken
 * @param others its own name and its driver's, so that {@code pocl} finds the one of pocl.icd
 * @param taken the labels of all the platforms of its machine, and of the drivers that gave none
 */
public record Names(String label, List<String> others, Set<String> taken) {
  /** A pattern that is exactly a label picks that platform alone. */
  boolean matches(String pattern) {
    if (taken.contains(pattern)) {
      return label.equals(pattern);
    }
    return NamePattern.matches(pattern, label) || others.stream().anyMatch(NamePattern.of(pattern));
  }
}
