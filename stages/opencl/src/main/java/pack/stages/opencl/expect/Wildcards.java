package pack.stages.opencl.expect;

import pack.support.Wildcard;

/** Matches what a test printed. Line endings, and white space at the very end, do not count. */
public final class Wildcards {
  private Wildcards() {}

  public static boolean matches(String pattern, String printed) {
    Wildcard wanted = Wildcard.of(clean(pattern));
    // A star may stand for nothing, also after the space or the line break that was cleaned away.
    return wanted.matches(clean(printed)) || wanted.matches(printed.replace("\r\n", "\n"));
  }

  static String clean(String text) {
    return text.replace("\r\n", "\n").stripTrailing();
  }
}
