package pack.stages.bindings.raw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.model.Types;

/** Places the members of structs as a C compiler does. */
public final class Layouts {
  /**
   * A member in its place.
   *
   * @param size of the whole member, which may be an array
   */
  record Field(Struct.Member member, long offset, long size) {}

  /** A struct with its members placed. */
  record Layout(List<Field> fields, long size, long alignment) {}

  private static final long MOST_BYTES = 1L << 32;

  private final Types types;
  private final Set<String> generated;
  private final Map<String, Optional<Layout>> known = new HashMap<>();
  private final boolean windows;
  private int depth;

  /** Only the structs that {@code generated} names have a layout. */
  Layouts(Types types, Set<String> generated, boolean windows) {
    this.windows = windows;
    this.types = types;
    this.generated = generated;
  }

  /** Whether a type is C's {@code long}, by any name. */
  static boolean isLong(Types types, CType type) {
    CType plain = types.plain(type);
    return plain.pointers() == 0 && Scalar.isLong(plain.name());
  }

  /** Empty if a member's type is unknown, or the struct contains itself. */
  Optional<Layout> of(Struct struct) {
    if (!known.containsKey(struct.name()) && generated.contains(struct.name()) && depth < 32) {
      known.put(struct.name(), Optional.empty());
      depth++;
      known.put(struct.name(), place(struct));
      depth--;
    }
    return known.getOrDefault(struct.name(), Optional.empty());
  }

  /** The layout of one element of a member. */
  Optional<Layout> element(CType type) {
    return types
        .scalar(type)
        .filter(scalar -> scalar != Scalar.VOID)
        .map(scalar -> windows && isLong(types, type) ? Integer.BYTES : scalar.bytes())
        .map(bytes -> new Layout(List.of(), bytes, bytes))
        .or(() -> types.struct(type).flatMap(this::of));
  }

  private Optional<Layout> place(Struct struct) {
    var fields = new ArrayList<Field>();
    long end = 0;
    long alignment = 1;
    for (List<Struct.Member> slot : slots(struct)) {
      var sizes = new ArrayList<Long>();
      long slotAlignment = 1;
      for (Struct.Member member : slot) {
        Optional<Layout> element = element(member.type());
        if (element.isEmpty()) {
          return Optional.empty();
        }
        sizes.add(element.get().size() * Math.max(1, member.type().length()));
        slotAlignment = Math.max(slotAlignment, element.get().alignment());
      }
      long offset = roundUp(end, slotAlignment);
      for (int i = 0; i < slot.size(); i++) {
        fields.add(new Field(slot.get(i), offset, sizes.get(i)));
      }
      end = offset + roundUp(Collections.max(sizes), slotAlignment);
      alignment = Math.max(alignment, slotAlignment);
    }
    return end == 0 || end > MOST_BYTES
        ? Optional.empty()
        : Optional.of(new Layout(fields, roundUp(end, alignment), alignment));
  }

  /** The members, with those that share their place together. */
  private static List<List<Struct.Member>> slots(Struct struct) {
    var slots = new ArrayList<List<Struct.Member>>();
    for (Struct.Member member : struct.members()) {
      if (slots.isEmpty() || !(member.overlaps() || struct.union())) {
        slots.add(new ArrayList<>());
      }
      slots.getLast().add(member);
    }
    return slots;
  }

  private static long roundUp(long size, long alignment) {
    return Math.ceilDiv(size, alignment) * alignment;
  }
}
