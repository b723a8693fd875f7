package pack.stages.bindings.raw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.source.Code;

/** Emits the class of a struct: its layout, and accessors over a memory segment. */
final class StructClass {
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

  private final RawApi api;
  private final Struct struct;

  StructClass(RawApi api, Struct struct) {
    this.api = api;
    this.struct = struct;
  }

  private Layouts.Layout layout(boolean windows) {
    return api.layouts(windows).of(struct).orElseThrow();
  }

  /** The code for a number that may be another on Windows. */
  private static String either(Function<Boolean, Long> number) {
    long usual = number.apply(false);
    long onWindows = number.apply(true);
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
    return Code.fill(
        CLASS,
        "kind",
        struct.union() ? "union" : "struct",
        "c",
        struct.name(),
        "name",
        api.name(struct.name()),
        "bytes",
        layout(false).size()
            + " bytes"
            + (varies() ? " (" + layout(true).size() + " on Windows)" : ""),
        "size",
        either(windows -> layout(windows).size()),
        "layout",
        varies()
            ? "Native.WINDOWS\n? " + members(true) + "\n: " + members(false) + ";"
            : members(false) + ";",
        "accessors",
        accessors);
  }

  private String accessors(int index, String member) {
    Layouts.Field field = layout(false).fields().get(index);
    CType type = field.member().type();
    String get =
        "segment.asSlice(OFFSET_"
            + member
            + ", "
            + either(windows -> layout(windows).fields().get(index).size())
            + ")";
    String java = "MemorySegment";
    String setter = "";
    Optional<Struct> inner = api.types().struct(type);
    if (type.length() == 0 && inner.isPresent()) {
      java = api.name(inner.get().name());
      get = java + ".of(" + get + ")";
    } else if (type.length() == 0) {
      Carrier carrier = Carrier.of(api.scalar(type));
      java = carrier.java();
      String place = "OFFSET_" + member;
      get =
          api.isLong(type)
              ? api.received(type, "Native.getLong(segment, " + place + ")")
              : "segment.get(" + carrier.layout() + ", " + place + ")";
      String set =
          api.isLong(type) ? "Native.setLong(segment, " : "segment.set(" + carrier.layout() + ", ";
      setter =
          Code.fill(
              SETTER,
              "c",
              field.member().name(),
              "name",
              api.name(struct.name()),
              "member",
              member,
              "type",
              java,
              "set",
              set + place + ", value);");
    }
    return Code.fill(
            MEMBER,
            "c",
            field.member().name(),
            "member",
            member,
            "offset",
            either(windows -> layout(windows).fields().get(index).offset()),
            "declaration",
            type + " " + field.member().name(),
            "type",
            java,
            "get",
            get)
        + setter;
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
    String element =
        api.types()
            .struct(type)
            .map(inner -> api.name(inner.name()) + ".LAYOUT")
            .orElseGet(() ->
                (windows && api.isLong(type) ? Carrier.INT : Carrier.of(api.scalar(type)))
                    .layout());
    return (type.length() == 0
            ? element
            : "MemoryLayout.sequenceLayout(" + type.length() + ", " + element + ")")
        + ".withName(\""
        + field.member().name()
        + "\")";
  }
}
