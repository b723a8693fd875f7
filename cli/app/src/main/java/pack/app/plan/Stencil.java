package pack.app.plan;

import java.util.OptionalInt;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.pipeline.EachFile;

/**
 * The outputs that an instance with {@code eachFile} may have, as far as that is known before its
 * files are: paths that begin with {@code head} and end with {@code tail}.
 */
public record Stencil(Node node, String head, String tail, boolean folder) {
  /** From the real key of an output with holes. */
  static Stencil of(Node node, String key, boolean folder) {
    return new Stencil(
        node,
        key.substring(0, key.indexOf(EachFile.HOLE)),
        key.substring(key.lastIndexOf(EachFile.HOLE) + 1),
        folder);
  }

  /** Whether a file may be one of them, or in one. */
  public boolean matches(String key) {
    return key.startsWith(head)
        && Layout.isAbsolute(key) == Layout.isAbsolute(head)
        && (folder ? (key + "/").indexOf(tail + "/", head.length()) >= 0 : key.endsWith(tail));
  }

  /** How doubtful it is that a glob matches any of them, from 0 up; empty if it cannot. */
  OptionalInt doubt(Glob glob) {
    String top = Layout.above(head + "_");
    boolean deeper = !Layout.within(top, glob.base());
    if (!glob.reaches(top, true) || (deeper && !glob.base().startsWith(head))) {
      return OptionalInt.empty();
    }
    if (glob.isLiteral()) {
      return OptionalInt.of(!deeper || (!tail.isEmpty() && matches(glob.base())) ? 0 : 3);
    }
    String last = glob.rest().getLast();
    String wanted = last.substring(Math.max(last.lastIndexOf('*'), last.lastIndexOf('?')) + 1);
    String own = tail.substring(tail.lastIndexOf('/') + 1);
    if (folder || own.isEmpty() || wanted.isEmpty()) {
      return OptionalInt.of(deeper ? 3 : 2);
    }
    // A glob may also end at a folder above them.
    return own.endsWith(wanted) || wanted.endsWith(own) || glob.covers(head + EachFile.HOLE + tail)
        ? OptionalInt.of(deeper ? 1 : 0)
        : OptionalInt.empty();
  }

  public boolean mayMatch(Glob glob) {
    return doubt(glob).isPresent();
  }
}
