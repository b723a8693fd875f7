package pack.stages.opencl.dispatch;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import pack.api.Shard;
import pack.stages.opencl.expect.NamePattern;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.suite.Slug;

/** Which tests run in which columns, by the filters, the shard and the earlier failures. */
final class Selection {
  private final TestSettings settings;
  private final Failures failures;
  private final Set<String> named = new HashSet<>();

  Selection(TestSettings settings, List<String> names, Failures failures) {
    this.settings = settings;
    this.failures = failures;
    settings.tests().forEach(pattern -> named.addAll(NamePattern.pick(pattern, names)));
  }

  /** The columns that the platform filter leaves. One that is named in full is picked alone. */
  List<Column> columns(List<Column> all) {
    if (settings.platform().isEmpty()) {
      return all;
    }
    List<String> names = all.stream().map(Column::name).toList();
    return all.stream()
        .filter(column ->
            settings.platform().stream()
                .anyMatch(pattern ->
                    names.contains(pattern)
                        ? column.name().equals(pattern)
                        : column.matches(pattern)))
        .toList();
  }

  /** Whether to run these tests, which go together or not at all. */
  boolean takes(List<String> group, String column) {
    if (settings.shard().orElse(null) instanceof Shard(int index, int count)
        && Slug.hash(group.getFirst()) % count != index - 1) {
      return false;
    }
    for (String test : group) {
      if ((settings.tests().isEmpty() || named.contains(test))
          && (!settings.rerunFailed() || failures.has(test, column))) {
        return true;
      }
    }
    return false;
  }
}
