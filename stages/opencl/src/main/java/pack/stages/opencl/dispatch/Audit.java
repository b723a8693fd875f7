package pack.stages.opencl.dispatch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pack.api.Log;
import pack.api.TestResult;
import pack.stages.opencl.known.Entry;

/**
 * Warns of the keys of {@code expect} and the known failures that are for no test. It comes after
 * the tests, since some rows have no names until then.
 *
 * @param everywhere whether the lanes are all the columns that there should be
 */
record Audit(
    TestSettings settings,
    Catalog catalog,
    List<Matrix.Lane> lanes,
    boolean everywhere,
    Lists lists) {
  /**
   * The rows of a column.
   *
   * @param unseen what the names of any others begin with
   */
  private record Rows(Set<String> names, List<String> unseen) {
    boolean mayHave(Entry entry) {
      return switch (entry) {
        case Entry.Failure failure ->
            names.contains(failure.test()) || unseen.stream().anyMatch(failure.test()::startsWith);
        case Entry.Rule rule -> !unseen.isEmpty() || names.stream().anyMatch(rule::covers);
      };
    }
  }

  void warn(List<TestResult> results, Log log) {
    if (settings.expect().isEmpty() && settings.known().isEmpty()) {
      return;
    }
    var byColumn = new HashMap<String, Rows>();
    lanes.forEach(lane -> byColumn.put(lane.column().name(), rows(lane, results)));
    var all = new LinkedHashSet<>(catalog.names(true));
    all.addAll(catalog.names(false));
    byColumn.values().forEach(rows -> all.addAll(rows.names));
    all.removeIf(name -> !catalog.takesExpect(name));
    boolean whole =
        settings.suites().isEmpty()
            || (everywhere && byColumn.values().stream().allMatch(rows -> rows.unseen.isEmpty()));
    catalog.expectations().idleKeys(all, whole).forEach(log::warning);
    lists.warn(
        (entry, column) ->
            Optional.ofNullable(byColumn.get(column.name()))
                .map(rows -> rows.mayHave(entry))
                .orElse(true),
        log);
  }

  private Rows rows(Matrix.Lane lane, List<TestResult> results) {
    var ran = new HashSet<String>();
    for (TestResult test : results) {
      if (test.platform().equals(lane.column().name())) {
        ran.add(test.name());
      }
    }
    boolean narrowed = !settings.narrowings().isEmpty();
    var rows = new Rows(new HashSet<>(ran), new ArrayList<>());
    for (Group group : lane.groups()) {
      rows.names.addAll(group.tests());
      if (group.isSuite() && (narrowed || ran.contains(group.name()))) {
        rows.unseen.add(group.prefix());
      } else if (group.shape() == Group.Shape.METHODS && narrowed) {
        group
            .tests()
            .forEach(method -> rows.unseen.add(method.substring(0, method.lastIndexOf('.'))));
      }
    }
    return rows;
  }
}
