package pack.stages.bindings.diff;

import java.util.List;
import java.util.function.Predicate;

/**
 * The changes to one module of a release.
 *
 * @param module empty where two single files are compared
 */
record Section(String module, List<Change> changes) {
  Section only(Predicate<Change> wanted) {
    return new Section(module, changes.stream().filter(wanted).toList());
  }

  static List<Change> all(List<Section> sections) {
    return sections.stream().flatMap(section -> section.changes().stream()).toList();
  }
}
