package pack.app.disk;

import java.util.ArrayList;
import java.util.List;
import pack.api.Input;

/**
 * An input, parsed.
 *
 * @param globs none for a program, which has to be searched for
 */
public record Reading(Input input, List<Glob> globs, List<Glob> excluded) {
  public static Reading of(Input input, Layout layout) {
    if (input.scope() instanceof Input.Scope.Program) {
      return new Reading(input, List.of(), List.of());
    }
    List<Glob> excluded = List.of();
    if (input.scope() instanceof Input.Scope.Tree tree && !tree.excluded().isEmpty()) {
      excluded = new ArrayList<>();
      for (String glob : tree.excluded()) {
        excluded.addAll(Glob.of(Input.of(glob), layout));
      }
    }
    return new Reading(input, Glob.of(input, layout), excluded);
  }

  public static List<Reading> of(List<Input> inputs, Layout layout) {
    var readings = new ArrayList<Reading>(inputs.size());
    for (Input input : inputs) {
      readings.add(of(input, layout));
    }
    return readings;
  }

  /** Whatever file is at a key. */
  public static Reading file(String key) {
    return new Reading(
        new Input(key, true, true, new Input.Scope.File()),
        List.of(new Glob(key, List.of())),
        List.of());
  }

  /** Whether pack has found it out, as with a program or an argument, and nobody declared it. */
  public boolean isImplicit() {
    return !(input.scope() instanceof Input.Scope.Tree);
  }

  public boolean isLiteral() {
    return globs.size() == 1 && globs.getFirst().isLiteral();
  }

  /** Whether this file, or all that this folder may hold, is taken out. */
  public boolean excludes(String key, boolean folder) {
    for (int i = 0; i < excluded.size(); i++) {
      // Only a pattern that matches any name matches this one.
      if (excluded.get(i).covers(folder ? Layout.child(key, "\0\0") : key)) {
        return true;
      }
    }
    return false;
  }
}
