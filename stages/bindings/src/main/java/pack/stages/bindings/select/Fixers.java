package pack.stages.bindings.select;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Located;
import pack.api.Place;
import pack.api.Shorthand;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Param;

/**
 * A module's {@code fixers.yaml}.
 *
 * @param rename new names for groups, and Java names for commands, enumerants, structs and
 *     callbacks
 * @param remove commands, enumerants, structs, callbacks and groups; a name may end in a star
 * @param regroup changes to groups, under their new names; a group that is not there is made
 * @param retype keyed by {@code command.parameter} or {@code command.return}
 * @param queries the C type of the value that an enumerant queries
 * @param unbound for each command or enumerant that is known not to be bindable, the reason
 */
public record Fixers(
    Map<String, Located<String>> rename,
    List<Located<String>> remove,
    Map<String, Regroup> regroup,
    Map<String, Located<Retype>> retype,
    Map<String, Located<String>> queries,
    Map<String, Located<String>> unbound) {

  /**
   * Changes to one group.
   *
   * @param merge groups that become part of this one
   */
  public record Regroup(
      List<Located<String>> add,
      List<Located<String>> remove,
      List<Located<String>> merge,
      boolean bits) {}

  /** What to change in a parameter; see {@link Param}. */
  public record Retype(
      Optional<String> type,
      Optional<String> group,
      Optional<String> object,
      Optional<String> length) {
    public Retype {
      type.ifPresent(CType::parse);
    }

    @Shorthand
    public static Retype of(String type) {
      return new Retype(Optional.of(type), Optional.empty(), Optional.empty(), Optional.empty());
    }

    Param applyTo(Param param) {
      return new Param(
          param.name(),
          type.map(CType::parse).orElse(param.type()),
          group.orElse(param.group()),
          object.orElse(param.object()),
          length.orElse(param.length()));
    }
  }

  /** What {@link #rename} says, without the places. */
  public Map<String, String> newNames() {
    var names = new HashMap<String, String>();
    rename.forEach((name, to) -> names.put(name, to.value()));
    return names;
  }

  /** The warning for a fixer that has nothing to act on. */
  public static String matchesNothing(Place place, String name) {
    return place.withoutColumn() + ": matches nothing: " + name;
  }
}
