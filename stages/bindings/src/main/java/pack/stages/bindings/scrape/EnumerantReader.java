package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Types;

/** Reads the enumerants of a registry, and the groups that any of its dialects gives them. */
final class EnumerantReader {
  private final Element root;
  private final Evaluator evaluator;
  private final boolean wideBits;
  private final Map<String, Enumerant> enumerants = new LinkedHashMap<>();
  private final Map<String, Set<String>> members = new LinkedHashMap<>();
  private final Set<String> bitGroups = new HashSet<>();
  private final Map<String, String> infoTypes = new HashMap<>();

  EnumerantReader(Element root, Map<String, String> expressions, Registry declared) {
    this.root = root;
    Types types = Types.of(List.of(declared));
    evaluator = new Evaluator(expressions, types);
    // OpenCL's cl_bitfield has 64 bits, and OpenGL's GLbitfield 32.
    wideBits =
        declared.typedefs().stream()
            .filter(typedef -> typedef.name().endsWith("bitfield"))
            .anyMatch(typedef -> types.scalar(typedef.type()).orElse(Scalar.VOID).bytes() == 8);
  }

  /** The unevaluated value of each enumerant. */
  static Map<String, String> expressions(Element root) {
    var expressions = new HashMap<String, String>();
    for (Element block : blocks(root)) {
      for (Element item : defined(block)) {
        expressions.putIfAbsent(item.require("name"), expression(item));
      }
    }
    return expressions;
  }

  static Stream<String> names(Element root) {
    return blocks(root).stream().flatMap(b -> defined(b).stream()).map(e -> e.require("name"));
  }

  private static List<Element> requires(Element root) {
    var requires = new ArrayList<>(root.all("feature", "require"));
    root.all("extensions").forEach(all -> requires.addAll(all.all("extension", "require")));
    return requires;
  }

  /** The schema lets a {@code <require>} define an enumerant in place. */
  private static List<Element> blocks(Element root) {
    var blocks = new ArrayList<>(root.all("enums"));
    blocks.addAll(requires(root));
    return blocks;
  }

  private static List<Element> defined(Element block) {
    var items = new ArrayList<>(block.all("enum"));
    if (block.tag().equals("require")) {
      items.removeIf(item -> expression(item).isEmpty());
    }
    return items;
  }

  private static String expression(Element item) {
    String bit = item.get("bitpos");
    if (!bit.isEmpty()) {
      return (bit.matches("[12]?\\d|3[01]") ? "1U<<" : "1UL<<") + bit;
    }
    return item.get(item.get("value").isEmpty() ? "alias" : "value");
  }

  void read(Omissions omissions) {
    requires(root).forEach(this::readRequire);
    for (Element group : root.all("groups", "group")) {
      group.all("enum").forEach(item -> join(group.get("name"), item.get("name"), false));
    }
    for (Element block : blocks(root)) {
      for (Element item : defined(block)) {
        omissions.attempt(item, item.get("name"), () -> readEnumerant(block, item));
      }
    }
  }

  List<Enumerant> enumerants() {
    return List.copyOf(enumerants.values());
  }

  List<Group> groups() {
    var groups = new ArrayList<Group>();
    members.forEach(
        (name, names) -> groups.add(new Group(name, bitGroups.contains(name), List.copyOf(names))));
    return groups;
  }

  /** The fork names a group in an attribute; upstream's cl.xml only starts a comment with it. */
  private void readRequire(Element require) {
    String group = require.get("group");
    String comment = require.get("comment");
    if (group.isEmpty() && comment.matches("cl_\\w+( - bitfield| and .*)?")) {
      group = comment.split(" ")[0];
    }
    boolean bits = require.get("etype").equals("bitfield") || comment.endsWith("bitfield");
    for (Element item : require.all("enum")) {
      join(group, item.get("name"), bits);
      if (!item.get("info_type").isEmpty()) {
        infoTypes.putIfAbsent(item.get("name"), item.get("info_type"));
      }
    }
  }

  private void readEnumerant(Element block, Element item) {
    String name = Omissions.identifier(item.get("name"));
    String expression = expression(item);
    if (expression.isBlank()) {
      throw new Unreadable("it has no value");
    }
    boolean bits = block.get("type").equals("bitmask");
    boolean wide =
        item.get("type").equals("ull") || (wideBits && (bits || !item.get("bitpos").isEmpty()));
    Enumerant read = enumerant(item, evaluator.evaluate(expression), wide);
    Enumerant earlier = enumerants.putIfAbsent(name + " " + read.api(), read);
    if (earlier != null && !earlier.value().equals(read.value())) {
      throw new Unreadable("an earlier definition has another value, and holds");
    }
    join(item.get("group"), name, false);
    join(block.get("group"), name, bits);
    if (bits) {
      join(block.get("name"), name, true);
    }
  }

  private Enumerant enumerant(Element item, Constant constant, boolean wide) {
    Enumerant.Kind kind;
    String value;
    switch (constant) {
      case Constant.Whole(long bits, Scalar type) -> {
        Enumerant.Kind integer =
            wide || type.bytes() == 8 ? Enumerant.Kind.LONG : Enumerant.Kind.INT;
        kind = type == Scalar.POINTER ? Enumerant.Kind.POINTER : integer;
        value = type.unsigned() ? Long.toUnsignedString(bits) : Long.toString(bits);
      }
      case Constant.Real(double real, boolean single) -> {
        kind = single ? Enumerant.Kind.FLOAT : Enumerant.Kind.DOUBLE;
        value = single ? Float.toString((float) real) : Double.toString(real);
      }
      case Constant.Text(String text) -> {
        kind = Enumerant.Kind.STRING;
        value = text;
      }
    }
    String name = item.get("name");
    return new Enumerant(name, kind, value, item.get("api"), infoTypes.getOrDefault(name, ""));
  }

  /** Adds a name to each of some groups, which commas separate. */
  private void join(String groups, String name, boolean bits) {
    for (String group : groups.split(",")) {
      if (CType.isIdentifier(group)) {
        members.computeIfAbsent(group, _ -> new LinkedHashSet<>()).add(name);
        if (bits) {
          bitGroups.add(group);
        }
      }
    }
  }
}
