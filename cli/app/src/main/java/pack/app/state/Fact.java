package pack.app.state;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a task's result depends on. A task is up to date when its facts are those of its
 * record, and the first difference is the reason that it gives for running.
 */
public record Fact(Kind kind, String name, Digest digest) {
  /** What a fact is about, with the words for its appearing, changing and going. */
  public enum Kind {
    JDK("the JDK changed", "the JDK changed", "the JDK changed"),
    CODE(
        "the plugin's code changed (%s is new)",
        "the plugin's code changed (%s)", "the plugin's code changed (%s is gone)"),
    SETTING("setting %s was added", "setting %s changed", "setting %s was removed"),
    VALUE("%s is new", "%s changed", "%s is gone"),
    INPUT("input %s was added", "input %s changed", "input %s was removed"),
    /** An input that the task itself reported, as through a depfile. */
    LEARNT("input %s was added", "input %s changed", "input %s was removed"),
    DECLARED(
        "output %s is newly declared",
        "output %s is declared anew", "output %s is no longer declared"),
    OUTPUT("output %s was added by something else", "output %s was edited", "output %s is missing");

    private final String added;
    private final String changed;
    private final String removed;

    Kind(String added, String changed, String removed) {
      this.added = added;
      this.changed = changed;
      this.removed = removed;
    }
  }

  /** What the fact of the JDK is about. */
  public static final String JDK_VERSION =
      System.getProperty("java.vendor") + " " + System.getProperty("java.runtime.version");

  private static final int MOST_REASONS = 3;

  /** Why the facts of now are not the recorded ones; empty if they are. */
  public static Optional<String> difference(List<Fact> recorded, List<Fact> now) {
    if (same(recorded, now)) {
      return Optional.empty();
    }
    var before = new LinkedHashMap<String, Fact>();
    for (Fact fact : recorded) {
      before.put(fact.kind + fact.name, fact);
    }
    var reasons = new ArrayList<String>();
    for (Fact fact : now) {
      Fact old = before.remove(fact.kind + fact.name);
      if (old == null || !old.digest.isSame(fact.digest)) {
        reasons.add((old == null ? fact.kind.added : fact.kind.changed).replace("%s", fact.name));
      }
    }
    for (Fact gone : before.values()) {
      reasons.add(gone.kind.removed.replace("%s", gone.name));
    }
    if (reasons.isEmpty()) {
      return Optional.of("the order of what it depends on changed");
    }
    int more = reasons.size() - MOST_REASONS;
    String first = String.join("; ", reasons.subList(0, Math.min(MOST_REASONS, reasons.size())));
    return Optional.of(more > 0 ? first + "; and " + more + " more" : first);
  }

  private static boolean same(List<Fact> a, List<Fact> b) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      Fact x = a.get(i);
      Fact y = b.get(i);
      if (x.kind != y.kind || !x.digest.isSame(y.digest) || !x.name.equals(y.name)) {
        return false;
      }
    }
    return true;
  }
}
