package pack.stages.bindings.raw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.source.Code;

/** Emits the class of a struct: its layout, and accessors over a memory segment. */
record StructClass(RawApi api, Struct struct) {
  static final List<String> IMPORTS =
      Stream.of("GroupLayout", "MemoryLayout", "MemorySegment", "SegmentAllocator", "ValueLayout")
          .map("java.lang.foreign."::concat)
          .toList();

  private static final String CLASS =
      """
      /** The C $kind$ {@code $c$}, of $bytes$, as a view of memory. */
      public final class $name$ {
        /** Its members and padding. */
        public static final GroupLayout LAYOUT =
            $layout$

        private final MemorySegment segment;

        private $name$(MemorySegment segment) {
          this.segment = segment;
        }

        /** A new one, filled with zeros. */
        public static $name$ allocate(SegmentAllocator allocator) {
          return new $name$(allocator.allocate(LAYOUT).fill((byte) 0));
        }

        /** The one at the start of a segment. */
        public static $name$ of(MemorySegment segment) {
          return at(segment, 0);
        }

        /** An element of an array. */
        public static $name$ at(MemorySegment array, long index) {
          return new $name$(array.asSlice(index * $size$, $size$));
        }

        /** Its memory, to pass to a command. */
        public MemorySegment segment() {
          return segment;
        }
        $accessors$
      }
      """;

  private static final String MEMBER =
      """

      /** Where {@code $c$} starts. */
      public static final long OFFSET_$member$ = $offset$;

      /** Gives {@code $declaration$}. */
      public $type$ $member$() {
        return $get$;
      }
      """;

  private static final String SETTER =
      """

      /** Sets {@code $c$}. */
      public $name$ $member$($type$ value) {
        $set$
        return this;
      }
      """;

  private Layouts.Layout layout(boolean windows) {
    return api.layouts(windows).of(struct).orElseThrow();
  }

  /** The code for a number that may be another on Windows. */
  private String either(ToLongFunction<Layouts.Layout> number) {
    long usual = number.applyAsLong(layout(false));
    long onWindows = number.applyAsLong(layout(true));
    return usual == onWindows
        ? usual + "L"
        : "(Native.WINDOWS ? " + onWindows + "L : " + usual + "L)";
  }

  /** Whether a {@code long} makes the struct another on Windows. */
  private boolean varies() {
    return !layout(true).equals(layout(false));
  }

  String emit() {
    var accessors = new StringBuilder();
    List<String> names = api.accessors(struct);
    for (int i = 0; i < names.size(); i++) {
      accessors.append(accessors(i, names.get(i)));
    }
    String onWindows = varies() ? " (" + layout(true).size() + " on Windows)" : "";
    String choice = varies() ? "Native.WINDOWS\n? " + members(true) + "\n: " : "";
    return Code.with("kind", struct.union() ? "union" : "struct")
        .and("c", struct.name())
        .and("name", api.name(struct.name()))
        .and("bytes", layout(false).size() + " bytes" + onWindows)
        .and("size", either(Layouts.Layout::size))
        .and("layout", choice + members(false) + ";")
        .and("accessors", accessors)
        .fill(CLASS);
  }

  private String accessors(int index, String member) {
    Struct.Member declared = struct.members().get(index);
    CType type = declared.type();
    Code code =
        Code.with("name", api.name(struct.name()))
            .and("c", declared.name())
            .and("member", member)
            .and("declaration", type + " " + declared.name())
            .and("offset", either(layout -> layout.fields().get(index).offset()));
    String place = "OFFSET_" + member;
    String size = either(layout -> layout.fields().get(index).size());
    String slice = "segment.asSlice(" + place + ", " + size + ")";
    Optional<String> inner = api.types().struct(type).map(it -> api.name(it.name()));
    if (type.length() > 0) {
      return code.and("type", "MemorySegment").and("get", slice).fill(MEMBER);
    } else if (inner.isPresent()) {
      return code.and("type", inner.get())
          .and("get", inner.get() + ".of(" + slice + ")")
          .fill(MEMBER);
    }
    Carrier carrier = Carrier.of(api.scalar(type));
    if (api.isLong(type)) {
      code.and("get", api.received(type, "Native.getLong(segment, " + place + ")"));
      code.and("set", "Native.setLong(segment, " + place + ", value);");
    } else {
      code.and("get", "segment.get(" + carrier.layout() + ", " + place + ")");
      code.and("set", "segment.set(" + carrier.layout() + ", " + place + ", value);");
    }
    return code.and("type", carrier.java()).fill(MEMBER + SETTER);
  }

  private String members(boolean windows) {
    Layouts.Layout layout = layout(windows);
    var byOffset = new TreeMap<Long, List<Layouts.Field>>();
    for (Layouts.Field field : layout.fields()) {
      byOffset.computeIfAbsent(field.offset(), _ -> new ArrayList<>()).add(field);
    }
    if (struct.union()) {
      return union(layout.fields(), windows);
    }
    var parts = new ArrayList<String>();
    long end = 0;
    for (List<Layouts.Field> slot : byOffset.values()) {
      pad(parts, slot.getFirst().offset() - end);
      parts.add(slot.size() == 1 ? member(slot.getFirst(), windows) : union(slot, windows));
      end = slot.getFirst().offset() + slot.stream().mapToLong(Layouts.Field::size).max().orElse(0);
    }
    pad(parts, layout.size() - end);
    return group("struct", parts);
  }

  private String union(List<Layouts.Field> fields, boolean windows) {
    Layouts.Layout layout = layout(windows);
    var parts = new ArrayList<>(fields.stream().map(field -> member(field, windows)).toList());
    if (struct.union() && fields.stream().noneMatch(field -> field.size() == layout.size())) {
      pad(parts, layout.size());
    }
    return group("union", parts);
  }

  private static void pad(List<String> parts, long bytes) {
    if (bytes > 0) {
      parts.add("MemoryLayout.paddingLayout(" + bytes + "L)");
    }
  }

  private static String group(String kind, List<String> parts) {
    String inside = Code.indent(String.join(",\n", parts), 4).stripTrailing();
    return "MemoryLayout." + kind + "Layout(\n" + inside + ")";
  }

  private String member(Layouts.Field field, boolean windows) {
    CType type = field.member().type();
    Optional<Struct> inner = api.types().struct(type);
    String layout =
        inner.isPresent()
            ? api.name(inner.get().name()) + ".LAYOUT"
            : (windows && api.isLong(type) ? Carrier.INT : Carrier.of(api.scalar(type))).layout();
    if (type.length() > 0) {
      layout = "MemoryLayout.sequenceLayout(" + type.length() + ", " + layout + ")";
    }
    return layout + ".withName(\"" + field.member().name() + "\")";
  }
}
