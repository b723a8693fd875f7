package pack.stages.bindings.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pack.stages.bindings.diff.Change.Detail;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.model.Types;

/**
 * Compares C declarations. Another spelling of the same type breaks nobody. A type whose own
 * definition changed is reported once, and not again wherever it is used.
 */
record Declarations(Types older, Types newer) {
  /** A typedef's target, or none for a handle. */
  record Alias(Optional<CType> target) {
    @Override
    public String toString() {
      return target.map(CType::toString).orElse("a handle");
    }
  }

  static Map<String, Alias> aliases(Registry registry) {
    var aliases = new HashMap<String, Alias>();
    registry.typedefs().forEach(t -> aliases.put(t.name(), new Alias(Optional.of(t.type()))));
    registry.handles().forEach(name -> aliases.put(name, new Alias(Optional.empty())));
    return aliases;
  }

  List<Detail> alias(Alias before, Alias after) {
    if (before.equals(after)) {
      return List.of();
    }
    boolean same =
        before.target().isPresent()
            && after.target().isPresent()
            && isSame(before.target().get(), after.target().get());
    return List.of(Detail.became("definition", before, after, !same));
  }

  List<Detail> function(Function before, Function after) {
    var details = new ArrayList<Detail>();
    value("result", before.result(), after.result(), true, details);
    List<String> oldNames = before.params().stream().map(Param::name).toList();
    List<String> newNames = after.params().stream().map(Param::name).toList();
    if (oldNames.size() != newNames.size() || Set.copyOf(oldNames).equals(Set.copyOf(newNames))) {
      byName("parameter", before.params(), after.params(), details);
      return details;
    }
    for (int i = 0; i < oldNames.size(); i++) {
      String name = newNames.get(i);
      if (!name.equals(oldNames.get(i))) {
        // A name that was in another place has moved there; any other is only a new word.
        boolean moved = oldNames.contains(name) || newNames.contains(oldNames.get(i));
        details.add(Detail.became("name of parameter " + (i + 1), oldNames.get(i), name, moved));
      }
      value(name, before.params().get(i), after.params().get(i), false, details);
    }
    return details;
  }

  private void byName(String noun, List<Param> before, List<Param> after, List<Detail> details) {
    var unpaired = new ArrayList<>(after);
    var kept = new ArrayList<Param>();
    for (Param old : before) {
      Optional<Param> now = unpaired.stream().filter(p -> p.name().equals(old.name())).findFirst();
      if (now.isEmpty()) {
        details.add(new Detail("lost " + noun + ": " + declaration(old), true));
      } else {
        unpaired.remove(now.get());
        kept.add(now.get());
        value(old.name(), old, now.get(), false, details);
      }
    }
    for (Param added : unpaired) {
      String place = noun + " " + (after.indexOf(added) + 1);
      details.add(new Detail("new " + place + ": " + declaration(added), true));
    }
    List<Param> reordered = after.stream().filter(kept::contains).toList();
    if (!names(kept).equals(names(reordered)) && kept.size() == reordered.size()) {
      details.add(Detail.became("order", names(kept), names(reordered), true));
    }
  }

  private static String names(List<Param> params) {
    return String.join(", ", params.stream().map(Param::name).toList());
  }

  private static String declaration(Param param) {
    return (param.type() + " " + param.name()).strip();
  }

  private void value(String what, Param before, Param after, boolean result, List<Detail> details) {
    if (!before.type().equals(after.type())) {
      CType old = older.plain(before.type());
      CType now = newer.plain(after.type());
      // A caller may pass a pointer to const, or write through a result that was not one.
      boolean stricter =
          old.pointers() > 0 && old.constant() != now.constant() && now.constant() == result;
      boolean breaking = stricter || !isSame(before.type(), after.type());
      details.add(Detail.became("type of " + what, before.type(), after.type(), breaking));
    }
    annotation("group of " + what, before.group(), after.group(), details);
    annotation("object class of " + what, before.object(), after.object(), details);
    annotation("length of " + what, before.length(), after.length(), details);
  }

  private static void annotation(String what, String before, String after, List<Detail> details) {
    if (!before.equals(after)) {
      details.add(Detail.became(what, before, after, false));
    }
  }

  List<Detail> struct(Struct before, Struct after) {
    var details = new ArrayList<Detail>();
    if (before.union() != after.union()) {
      details.add(new Detail("now a " + (after.union() ? "union" : "struct"), true));
    }
    byName("member", fields(before), fields(after), details);
    if (!overlapping(before).equals(overlapping(after))) {
      details.add(Detail.became("anonymous union", overlapping(before), overlapping(after), true));
    }
    return details;
  }

  private static List<Param> fields(Struct struct) {
    return struct.members().stream().map(member -> Param.of(member.name(), member.type())).toList();
  }

  /** The members that share their place with the one before. */
  private static String overlapping(Struct struct) {
    return struct.members().stream()
        .filter(Struct.Member::overlaps)
        .map(Struct.Member::name)
        .collect(Collectors.joining(", "));
  }

  /** Whether two types are one, apart from const. */
  private boolean isSame(CType before, CType after) {
    if (before.name().equals(after.name())) {
      return before.pointers() == after.pointers() && before.length() == after.length();
    }
    return essence(older, before).equals(essence(newer, after));
  }

  private static String essence(Types types, CType type) {
    Optional<Function> callback = types.callback(type);
    if (callback.isEmpty()) {
      return plain(types, type);
    }
    return plain(types, callback.get().result().type())
        + callback.get().params().stream().map(param -> plain(types, param.type())).toList();
  }

  private static String plain(Types types, CType type) {
    CType plain = types.plain(type);
    String base =
        types
            .scalar(CType.named(plain.name()))
            .filter(scalar -> scalar != Scalar.POINTER)
            .map(Scalar::name)
            .orElse(plain.name());
    return new CType(base, false, plain.pointers(), plain.length()).toString();
  }
}
