package pack.stages.opencl.dispatch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import pack.api.Doc;
import pack.api.Shorthand;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;

/** The platforms without which a run fails. */
public record Requirement(
    @Doc("Patterns, each of which must match a usable platform.") List<String> names,
    @Doc("The least number of usable platforms.") Optional<Integer> count) {
  @Shorthand
  public static Requirement of(List<String> names) {
    return new Requirement(names, Optional.empty());
  }

  @Shorthand
  public static Requirement of(String word) {
    return word.matches("\\d{1,6}")
        ? new Requirement(List.of(), Optional.of(Integer.parseInt(word)))
        : of(List.of(word));
  }

  /** A sentence for each part that the machine does not meet. */
  public List<String> unmetBy(Survey survey) {
    List<Platform> usable = survey.usable();
    String found =
        usable.isEmpty()
            ? "none is usable"
            : usable.stream()
                .map(platform -> "\"" + platform.label() + "\"")
                .collect(Collectors.joining(", ", "the usable ones are ", ""));
    var unmet = new ArrayList<String>();
    for (String name : names) {
      if (usable.stream().noneMatch(platform -> platform.matches(name))) {
        unmet.add("The required platform \"" + name + "\" is absent: " + found);
      }
    }
    if (usable.size() < count.orElse(0)) {
      unmet.add("The required number of platforms is " + count.orElseThrow() + ", but " + found);
    }
    return unmet;
  }
}
