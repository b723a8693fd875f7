package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.model.Typedef;
import pack.stages.bindings.model.Types;

/** Reads the types and the commands of a registry. */
final class DeclarationReader {
  private static final int MOST_ELEMENTS = 1 << 24;

  /** What the cl.xml of 2020 has before an anonymous union. */
  private static final Pattern GNU_EXTENSION =
      Pattern.compile("#ifdef __GNUC__\\s+__extension__[^#]*#endif");

  private final Evaluator lengths;
  private final Map<String, Typedef> typedefs = new LinkedHashMap<>();
  private final Set<String> handles = new LinkedHashSet<>();
  private final Map<String, Struct> structs = new LinkedHashMap<>();
  private final Map<String, Function> callbacks = new LinkedHashMap<>();
  private final Map<String, Function> commands = new LinkedHashMap<>();
  private final List<String> macros = new ArrayList<>();

  private DeclarationReader(Map<String, String> expressions) {
    lengths = new Evaluator(expressions, Types.of(List.of()));
  }

  /** Gives a registry that has only its types and commands. */
  static Registry read(
      String name, Element root, Map<String, String> expressions, Omissions omissions) {
    var reader = new DeclarationReader(expressions);
    for (Element type : root.all("types", "type")) {
      omissions.attempt(type, type.declaredName(), () -> reader.readType(type));
    }
    if (!reader.macros.isEmpty()) {
      omissions.note("C macros are left out: " + String.join(", ", reader.macros));
    }
    for (Element command : root.all("commands", "command")) {
      omissions.attempt(command, command.declaredName(), () -> reader.readCommand(command));
    }
    return new Registry(
        name,
        List.copyOf(reader.typedefs.values()),
        List.copyOf(reader.handles),
        List.copyOf(reader.structs.values()),
        List.copyOf(reader.callbacks.values()),
        List.of(),
        List.of(),
        List.copyOf(reader.commands.values()),
        List.of(),
        List.of());
  }

  private void readType(Element type) {
    String category = type.get("category");
    String text = type.text().strip();
    if (category.equals("function") || !type.all("proto").isEmpty()) {
      String name = Omissions.identifier(type.declaredName());
      define(callbacks, name, function(name, type));
    } else if (!type.all("member").isEmpty()) {
      var members = new ArrayList<Struct.Member>();
      for (Element member : type.all("member")) {
        members.addAll(parser(GNU_EXTENSION.matcher(member.text()).replaceFirst("")).member());
      }
      add(new Declaration.Composite(type.declaredName(), category.equals("union"), members));
    } else if (text.startsWith("#")) {
      readDirectives(type, text);
    } else if (!text.isEmpty()) {
      parser(text).type().ifPresent(this::add);
    }
  }

  private void readDirectives(Element type, String text) {
    Matcher otherwise = Pattern.compile("#else\\s+(typedef[^#;]*;)\\s*#endif$").matcher(text);
    Matcher macro = Pattern.compile("#define\\s+(\\w+)").matcher(text);
    if (text.startsWith("#ifdef __APPLE__") && otherwise.find()) {
      parser(otherwise.group(1)).type().ifPresent(this::add);
    } else if (!text.contains("#include")) {
      macros.add(macro.find() ? macro.group(1) : type.declaredName());
    }
  }

  private void add(Declaration declared) {
    String name = Omissions.identifier(declared.name());
    switch (declared) {
      case Declaration.Plain(_, CType type) when type.length() > 0 ->
          throw new Unreadable("it is an array type");
      case Declaration.Plain(_, CType type) -> {
        if (type.pointers() == 1 && isOpaque(type.name())) {
          handles.add(name);
        } else if (!type.name().equals(name)) {
          define(typedefs, name, new Typedef(name, type));
        }
      }
      case Declaration.Callback(_, CType result, List<Param> params) ->
          define(callbacks, name, new Function(name, Param.of("", result), params));
      case Declaration.Composite(_, boolean union, List<Struct.Member> members) ->
          define(structs, name, new Struct(name, union, members));
    }
  }

  private boolean isOpaque(String name) {
    return name.equals("void")
        || !(structs.containsKey(name)
            || typedefs.containsKey(name)
            || handles.contains(name)
            || Scalar.builtIn(name).isPresent());
  }

  private void readCommand(Element command) {
    String name = Omissions.identifier(parser(proto(command).text()).parameter().name());
    Function read = function(name, command);
    Function earlier = commands.get(name);
    // An add-on may repeat a command with other names and groups for its parameters.
    if (earlier == null || !types(earlier).equals(types(read))) {
      define(commands, name, read);
    }
  }

  private static List<CType> types(Function function) {
    return Stream.concat(Stream.of(function.result()), function.params().stream())
        .map(Param::type)
        .toList();
  }

  private Function function(String name, Element element) {
    Element proto = proto(element);
    Param result = param("", DeclarationParser.typeOf(parser(proto.text()).parameter()), proto);
    var params = new ArrayList<Param>();
    int inline = 0;
    for (Element param : element.all("param")) {
      Declaration declared = parser(param.text()).parameter();
      CType type = DeclarationParser.typeOf(declared);
      if (declared instanceof Declaration.Callback callback) {
        type = CType.named(name + "_callback" + (++inline == 1 ? "" : inline));
        add(new Declaration.Callback(type.name(), callback.result(), callback.params()));
      }
      if (type.pointers() > 0 || !type.name().equals("void")) {
        params.add(param(declared.name(), type, param));
      }
    }
    return new Function(name, result, params);
  }

  private static Element proto(Element element) {
    List<Element> protos = element.all("proto");
    if (protos.size() != 1) {
      throw new Unreadable("it has " + protos.size() + " <proto> elements, not one");
    }
    return protos.getFirst();
  }

  private static Param param(String name, CType type, Element element) {
    return new Param(name, type, element.get("group"), element.get("class"), element.get("len"));
  }

  private static <T> void define(Map<String, T> defined, String name, T item) {
    T earlier = defined.putIfAbsent(name, item);
    if (earlier != null && !earlier.equals(item)) {
      throw new Unreadable("an earlier definition differs, and holds");
    }
  }

  private DeclarationParser parser(String text) {
    return new DeclarationParser(text, this::arrayLength);
  }

  private int arrayLength(String expression) {
    if (lengths.evaluate(expression) instanceof Constant.Whole(long length, _)
        && length > 0
        && length <= MOST_ELEMENTS) {
      return (int) length;
    }
    throw new Unreadable("an array has the length " + expression);
  }
}
