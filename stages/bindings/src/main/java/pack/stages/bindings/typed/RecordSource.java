package pack.stages.bindings.typed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.source.Code;

/** Emits a record that is copied to and from the first members of a struct. */
final class RecordSource {
  private static final Pattern LINE = Pattern.compile("(\\w+)\\((.*)\\)", Pattern.DOTALL);

  private static final String READ =
      """

      /**
       * {@return a copy of a struct's values}
       *
       * @param struct The raw struct.
       */
      public static $name$ of($raw$ struct) {
        return new $name$($values$);
      }
      """;

  private static final String WRITE =
      """

      /**
       * {@return a new struct with these values}
       *
       * @param allocator What gives its memory.
       */
      public $raw$ toStruct(SegmentAllocator allocator) {
        return $raw$.allocate(allocator)$setters$;
      }
      """;

  private RecordSource() {}

  /** Defines the record of a line such as {@code cl_buffer_region(long origin, long size)}. */
  static TypeSource define(String name, String line, Vocabulary vocabulary) {
    Matcher parts = LINE.matcher(line.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException("write a record as \"struct(Type name, ...)\"");
    }
    String cName = parts.group(1);
    List<String> items = Vocabulary.items(parts.group(2));
    RawApi api = vocabulary.api;
    Struct struct =
        api.types()
            .struct(CType.named(cName))
            .filter(found -> api.has(found.name()) && found.members().size() >= items.size())
            .orElseThrow(() -> Absent.name(cName + " of " + items.size() + " members"));
    String raw = api.name(struct.name());
    List<String> accessors = api.accessors(struct);
    var components = new ArrayList<Component>();
    var values = new StringBuilder();
    var setters = new StringBuilder();
    var comment = new Comment("The values of a {@link " + raw + "}.");
    for (int i = 0; i < items.size(); i++) {
      CType type = struct.members().get(i).type();
      Carrier carrier =
          type.length() > 0 ? Carrier.POINTER : vocabulary.carrier(type).orElse(Carrier.VOID);
      Component component = Component.parse(items.get(i), vocabulary, carrier);
      components.add(component);
      Kind kind = component.type().kind();
      String get = "struct." + accessors.get(i) + "()";
      values.append(i == 0 ? "\n      " : ",\n      ");
      values.append(
          type.length() > 0
              ? "Frame.string(" + get + ")"
              : kind.fromRaw(get, Kind.Origin.BORROWED));
      setters.append("\n      .").append(accessors.get(i)).append('(');
      setters.append(Arguments.orNull(component.type().optional(), component.name()));
      String value =
          type.name().equals("size_t") ? Arguments.size(component.name()) : component.name();
      setters
          .append(kind instanceof Kind.Reference ? value + ".lend(allocator)" : kind.toRaw(value))
          .append(')');
      comment.param(component.name(), "The member {@code " + struct.members().get(i).name() + "}.");
    }
    vocabulary.define(new Kind.Structure(name, raw), List.of(cName));
    String list = components.stream().map(Component::toString).collect(joining(", ", "(", ")"));
    var source =
        new TypeSource(comment + "// describes " + cName + "\npublic record " + name + list);
    Code code = Code.with("name", name).and("raw", raw);
    // An object needs a function table, which a struct does not have; text needs an owner.
    if (components.stream().noneMatch(c -> c.type().kind() instanceof Kind.Reference)) {
      source.add(code.and("values", values).fill(READ));
    }
    if (components.stream().noneMatch(c -> c.type().kind() instanceof Kind.Text)) {
      source.add(code.and("setters", setters).fill(WRITE));
    }
    return source.usingRawLayer();
  }
}
