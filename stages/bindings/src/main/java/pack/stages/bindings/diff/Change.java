package pack.stages.bindings.diff;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * One item that differs.
 *
 * @param details for a changed item, each way in which it differs
 */
record Change(Kind kind, String name, Action action, List<Detail> details) {
  static final Comparator<Change> ORDER =
      Comparator.comparing(Change::kind).thenComparing(Change::action).thenComparing(Change::name);

  /** In the order of the report. */
  enum Kind {
    MODULE,
    COMMAND,
    ENUMERANT,
    STRUCT,
    EXTENSION,
    VERSION,
    TYPE,
    CALLBACK,
    GROUP,
    CLASS,
    CONSTRUCTOR,
    METHOD,
    FIELD;

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    String heading() {
      return name().charAt(0) + label().substring(1) + (this == CLASS ? "es" : "s");
    }
  }

  /** In the order of the report. */
  enum Action {
    REMOVED,
    CHANGED,
    ADDED;

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One difference in an item, and whether a caller can suffer from it. */
  record Detail(String text, boolean breaking) {
    static Detail became(String what, Object before, Object after, boolean breaking) {
      return new Detail(what + ": " + shown(before) + " -> " + shown(after), breaking);
    }

    private static String shown(Object value) {
      return value.toString().isEmpty() ? "none" : value.toString();
    }
  }

  /** A group is no C declaration, and upstream's cl.xml only hints at them in comments. */
  boolean breaking() {
    return action == Action.REMOVED
        ? kind != Kind.GROUP
        : details.stream().anyMatch(Detail::breaking);
  }
}
