package pack.stages.opencl.dispatch;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pack.api.Shard;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Row;
import pack.stages.opencl.suite.Slug;
import pack.support.NamePattern;

/** Which tests run in which columns, by the filters, the shard and the earlier failures. */
final class Selection {
  private final TestSettings settings;
  private final Failures failures;
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> labels = new LinkedHashSet<>();
  private final List<Group> suites = new ArrayList<>();
  private final Predicate<String> wanted;
  private final Predicate<String> unwanted;
  private final Predicate<String> labelled;

  /**
   * Sets the filters against all that there is to choose from.
   *
   * @param stranded the tests that have no column
   */
  Selection(TestSettings settings, List<Group> groups, List<String> stranded, Failures failures) {
    this.settings = settings;
    this.failures = failures;
    names.addAll(stranded);
    for (Group group : groups) {
      names.addAll(group.tests());
      if (group.isSuite()) {
        suites.add(group);
      }
      if (!settings.label().isEmpty()) {
        group.tests().forEach(test -> labels.addAll(group.harness().labels(test)));
      }
    }
    wanted = settings.tests().isEmpty() ? _ -> true : anyOf(settings.tests(), this::picker);
    unwanted = anyOf(settings.skipTests(), this::picker);
    labelled = anyOf(settings.label(), pattern -> NamePattern.among(pattern, labels));
  }

  /** {@code suite/*} is a pattern for a suite's rows, although it also names the suite's test. */
  private Predicate<String> picker(String pattern) {
    return pattern.endsWith("/" + Row.ALL)
        ? NamePattern.of(pattern)
        : NamePattern.among(pattern, names);
  }

  private static Predicate<String> anyOf(
      List<String> patterns, Function<String, Predicate<String>> compiler) {
    return patterns.stream().map(compiler).reduce(_ -> false, Predicate::or);
  }

  /** The columns that the platform filter leaves. One that is named in full is picked alone. */
  static List<Column> columns(List<String> patterns, List<Column> all) {
    List<String> names = all.stream().map(Column::name).toList();
    return all.stream()
        .filter(column ->
            patterns.isEmpty()
                || patterns.stream()
                    .anyMatch(pattern ->
                        names.contains(pattern)
                            ? column.name().equals(pattern)
                            : column.matches(pattern)))
        .toList();
  }

  Set<String> names() {
    return names;
  }

  Set<String> labels() {
    return labels;
  }

  /** The tests of a group that are to run in a column. */
  List<String> of(Group group, String column) {
    Group.Shape shape = group.shape();
    if (group.isSuite()) {
      boolean taken =
          settings.label().isEmpty()
              && (settings.tests().isEmpty()
                  || settings.tests().stream().anyMatch(pattern -> mayPickFrom(group, pattern)))
              && !unwanted.test(group.name())
              && (shape == Group.Shape.UNLISTED || isInShard(group.name()))
              && (!settings.rerunFailed() || failures.hasUnder(group.prefix(), column));
      return taken ? group.tests() : List.of();
    }
    var chosen = new ArrayList<String>();
    for (String test : group.tests()) {
      if (takes(test, shape == Group.Shape.SINGLE ? group.tests().getFirst() : test, column)
          && (settings.label().isEmpty()
              || group.harness().labels(test).stream().anyMatch(labelled))) {
        chosen.add(test);
      }
    }
    return group.harness().withFixtures(chosen);
  }

  /** Whether to run a test, whose shard is that of {@code leader}. */
  boolean takes(String test, String leader, String column) {
    return wanted.test(test)
        && !unwanted.test(test)
        && isInShard(leader)
        && (!settings.rerunFailed() || failures.has(test, column));
  }

  private boolean isInShard(String test) {
    return !(settings.shard().orElse(null) instanceof Shard(int index, int count))
        || Slug.hash(test) % count == index - 1;
  }

  /** Whether a pattern could match a row of a suite that has no list. */
  private boolean mayPickFrom(Group suite, String pattern) {
    String start = pattern.toLowerCase(Locale.ROOT);
    String prefix = suite.prefix().toLowerCase(Locale.ROOT);
    boolean elsewhere =
        names.contains(pattern)
            || settings.suites().keySet().stream()
                .map(name -> name.toLowerCase(Locale.ROOT) + "/")
                .anyMatch(other -> start.startsWith(other) && !prefix.startsWith(other));
    return start.startsWith(prefix) || !elsewhere;
  }

  /** Whether a pattern is known to match, or may match rows that this run will never see. */
  boolean vouchesFor(String pattern, boolean skipping) {
    boolean unseen = skipping || settings.shard().isPresent() || settings.rerunFailed();
    return names.stream().anyMatch(NamePattern.of(pattern))
        || (unseen && suites.stream().anyMatch(suite -> mayPickFrom(suite, pattern)));
  }

  /** Chooses among the rows that a suite with no list gave. Its own failure is never left out. */
  List<Row> among(List<Row> rows) {
    Set<String> found = rows.stream().map(Row::name).collect(Collectors.toSet());
    Function<String, Predicate<String>> picker =
        pattern ->
            found.contains(pattern) && !pattern.endsWith(Row.ALL)
                ? pattern::equals
                : picker(pattern);
    Predicate<String> taken =
        settings.tests().isEmpty() ? _ -> true : anyOf(settings.tests(), picker);
    Predicate<String> chosen = taken.and(anyOf(settings.skipTests(), picker).negate());
    return rows.stream()
        .filter(row -> row.name().equals(row.test()) || chosen.test(row.name()))
        .toList();
  }
}
