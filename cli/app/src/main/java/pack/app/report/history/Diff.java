package pack.app.report.history;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import pack.api.TestResult;
import pack.app.report.data.Origin;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.app.report.data.Text;

/** What differs between two reports. */
final class Diff {
  private static final int SLOWER_FACTOR = 2;
  private static final int SLOWER_MS = 500;

  /** What became of a test, in the order in which it is shown. */
  private enum Change {
    BROKE,
    VANISHED,
    MENDED,
    APPEARED,
    /** It fails in another way, or has become flaky. */
    CHANGED,
    SLOWER
  }

  private final Report old;
  private final Report now;
  private final Map<Change, List<String>> changes = new EnumMap<>(Change.class);

  Diff(Report old, Report now) {
    this.old = old;
    this.now = now;
    var before = new LinkedHashMap<Report.Identity, TestRow>();
    old.tests().forEach(test -> before.put(test.identity(), test));
    for (TestRow test : now.tests()) {
      TestRow was = before.remove(test.identity());
      if (was == null) {
        add(Change.APPEARED, test, describe(test));
      } else {
        change(was, test).ifPresent(change -> add(change, test, how(change, was, test)));
      }
    }
    before.values().forEach(test -> add(Change.VANISHED, test, "was " + state(test)));
  }

  /** A test that is now skipped has vanished: nothing is known of it any more. */
  private static Optional<Change> change(TestRow was, TestRow test) {
    boolean skipped = test.result() == Result.SKIPPED;
    boolean wasSkipped = was.result() == Result.SKIPPED;
    if (skipped) {
      return wasSkipped ? Optional.empty() : Optional.of(Change.VANISHED);
    }
    if (test.status().isFailure()) {
      if (!was.status().isFailure()) {
        return Optional.of(Change.BROKE);
      }
      if (was.status() == test.status()) {
        return Optional.empty();
      }
      boolean unlisted = was.result() == Result.KNOWN && test.result() == Result.NEW;
      return Optional.of(unlisted ? Change.BROKE : Change.CHANGED);
    }
    if (wasSkipped || was.status().isFailure()) {
      return Optional.of(wasSkipped ? Change.APPEARED : Change.MENDED);
    }
    if (test.result() == Result.FLAKY && was.result() != Result.FLAKY) {
      return Optional.of(Change.CHANGED);
    }
    boolean slower = test.ms() >= SLOWER_FACTOR * was.ms() && test.ms() - was.ms() >= SLOWER_MS;
    return slower ? Optional.of(Change.SLOWER) : Optional.empty();
  }

  private static String how(Change change, TestRow was, TestRow test) {
    return change == Change.SLOWER
        ? Text.time(was.ms()) + " -> " + Text.time(test.ms())
        : state(was) + " -> " + describe(test);
  }

  private static String state(TestRow test) {
    return Text.word(test.status())
        + (test.standing() == TestResult.Standing.KNOWN ? " (known)" : "");
  }

  private static String describe(TestRow test) {
    return state(test) + (test.reason().isEmpty() ? "" : ": " + test.reason());
  }

  private void add(Change change, TestRow test, String how) {
    changes
        .computeIfAbsent(change, _ -> new ArrayList<>())
        .add("  " + test.title() + " " + test.name() + " on " + test.platform() + ": " + how);
  }

  boolean isWorse() {
    return changes.containsKey(Change.BROKE) || changes.containsKey(Change.VANISHED);
  }

  List<String> lines(String oldName, String newName) {
    var lines =
        new ArrayList<>(List.of(heading("Old", oldName, old), heading("New", newName, now)));
    // The first release recorded no commits.
    if (!old.run().started().isEmpty() && !now.run().started().isEmpty()) {
      compare(
          "Commit",
          Map.of("of the project", old.run().commit()),
          Map.of("of the project", now.run().commit()),
          Text::commit,
          lines);
      compare("Submodule", old.run().submodules(), now.run().submodules(), Text::commit, lines);
    }
    compare("Driver", old.drivers(), now.drivers(), version -> version, lines);
    var counts = new StringJoiner(", ").setEmptyValue("No test has changed");
    changes.forEach((change, tests) -> {
      lines.add("");
      lines.add(change.name().charAt(0) + Text.word(change).substring(1) + ":");
      lines.addAll(tests);
      counts.add(tests.size() + " " + Text.word(change));
    });
    lines.add("");
    lines.add(counts.toString());
    return lines.stream().map(Text::line).toList();
  }

  private static String heading(String which, String name, Report report) {
    Origin run = report.run();
    String when =
        run.started().isEmpty()
            ? ""
            : ", " + run.started() + " on " + run.host() + ", " + run.command();
    return which + ": " + name + " (" + Text.word(report.status()) + when + ")";
  }

  private static void compare(
      String kind,
      Map<String, String> old,
      Map<String, String> now,
      UnaryOperator<String> shown,
      List<String> lines) {
    var names = new TreeSet<>(old.keySet());
    names.addAll(now.keySet());
    for (String name : names) {
      String was = old.getOrDefault(name, "");
      String is = now.getOrDefault(name, "");
      if (!was.equals(is)) {
        String from = was.isEmpty() ? "none" : shown.apply(was);
        String to = is.isEmpty() ? "none" : shown.apply(is);
        lines.add(kind + " " + name + ": " + from + " -> " + to);
      }
    }
  }
}
