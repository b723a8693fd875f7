package pack.stages.bindings.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.stages.bindings.diff.Change.Detail;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Names;

/**
 * Compares the items that are lists of names. A caller that has checked for an extension or a
 * version relies on every command and enumerant that it lists.
 */
final class Memberships {
  private Memberships() {}

  static List<Detail> extension(Extension before, Extension after) {
    var details = new ArrayList<Detail>();
    only(apis(before), apis(after), "no longer supports", true, details);
    only(apis(after), apis(before), "now supports", false, details);
    requires(before.requires(), after.requires(), details);
    return details;
  }

  private static List<String> apis(Extension extension) {
    return extension.supported().stream().filter(api -> !api.equals("disabled")).toList();
  }

  static List<Detail> version(Feature before, Feature after) {
    var details = new ArrayList<Detail>();
    String old = before.api() + " " + before.version();
    String now = after.api() + " " + after.version();
    if (!old.equals(now)) {
      details.add(Detail.became("number", old, now, true));
    }
    requires(before.requires(), after.requires(), details);
    only(names(after.removes()), names(before.removes()), "now removes", true, details);
    only(names(before.removes()), names(after.removes()), "no longer removes", false, details);
    return details;
  }

  static List<Detail> group(Group before, Group after) {
    var details = new ArrayList<Detail>();
    if (before.bits() != after.bits()) {
      details.add(new Detail((after.bits() ? "now" : "no longer") + " a bit field", false));
    }
    only(before.members(), after.members(), "no longer has", false, details);
    only(after.members(), before.members(), "now has", false, details);
    return details;
  }

  private static void requires(List<Names> before, List<Names> after, List<Detail> details) {
    only(names(before), names(after), "no longer provides", true, details);
    only(names(after), names(before), "now provides", false, details);
  }

  /** A name that only one API or profile lists. */
  private record Listed(String name, String api, String profile) {
    boolean isCoveredBy(Set<Listed> others) {
      return Stream.of(api, "")
          .flatMap(a -> Stream.of(profile, "").map(p -> new Listed(name, a, p)))
          .anyMatch(others::contains);
    }

    @Override
    public String toString() {
      String limit = (api + " " + profile).strip();
      return limit.isEmpty() ? name : name + " (" + limit + ")";
    }
  }

  private static Set<Listed> names(List<Names> lists) {
    return lists.stream()
        .flatMap(list -> list.items().map(name -> new Listed(name, list.api(), list.profile())))
        .collect(Collectors.toSet());
  }

  private static void only(
      Set<Listed> these, Set<Listed> others, String verb, boolean breaking, List<Detail> details) {
    List<String> left =
        these.stream().filter(one -> !one.isCoveredBy(others)).map(Listed::toString).toList();
    only(left, List.of(), verb, breaking, details);
  }

  /** Adds a detail for the names that are in the first list alone. */
  private static void only(
      List<String> these,
      List<String> others,
      String verb,
      boolean breaking,
      List<Detail> details) {
    var left = new TreeSet<>(these);
    others.forEach(left::remove);
    if (!left.isEmpty()) {
      details.add(new Detail(verb + " " + String.join(", ", left), breaking));
    }
  }
}
