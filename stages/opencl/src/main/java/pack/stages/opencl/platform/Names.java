package pack.stages.opencl.platform;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import pack.support.Wildcard;

/**
 * What a pattern may call a platform.
 *
 * @param label the name that the pipeline gave it, or else its own, numbered if that was taken
 * @param others its own name and its driver's, so that {@code pocl} finds the one of pocl.icd
 * @param taken the labels of all the platforms of its machine, and of the drivers that gave none
 */
public record Names(String label, List<String> others, Set<String> taken) {
  /** With a star a pattern must cover the name, or its end after a slash; with none, any part. */
  public static boolean covers(String pattern, String name) {
    String wanted = pattern.toLowerCase(Locale.ROOT);
    String text = name.toLowerCase(Locale.ROOT);
    return wanted.contains("*")
        ? Wildcard.of(wanted).matches(text) || Wildcard.of("*/" + wanted).matches(text)
        : text.contains(wanted);
  }

  /** A pattern that is exactly a label picks that platform alone. */
  boolean matches(String pattern) {
    if (taken.contains(pattern)) {
      return label.equals(pattern);
    }
    return covers(pattern, label) || others.stream().anyMatch(name -> covers(pattern, name));
  }
}
