package pack.app.pipeline;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pack.api.Doc;
import pack.api.Verbatim;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;
import pack.yaml.Scalars;
import pack.yaml.Shape;
import pack.yaml.Tree;

/** The JSON Schema of the pipeline file, made from the same records that it is bound to. */
public final class Schema {
  private final ObjectNode definitions = object();

  private Schema() {}

  public static String of(Plugins plugins) {
    return new Schema().document(plugins).toPrettyString();
  }

  private ObjectNode document(Plugins plugins) {
    ObjectNode stage = mapping(Document.StageEntry.class, true);
    ArrayNode names = stage.withObject("/properties/type").put("type", "string").putArray("enum");
    ArrayNode cases = stage.putArray("allOf");
    for (StageType type : plugins.types().values()) {
      String name = type.stage().type();
      names.add(name);
      // `with` and `each` complete each other, so neither has required keys.
      definitions.set(name, mapping(type.stage().settings(), false));
      ObjectNode settings = object().put("$ref", "#/definitions/" + name);
      ObjectNode when = cases.addObject();
      when.withObject("/if/properties/type").put("const", name);
      when.withObject("/then/properties").set("with", settings);
      when.withObject("/then/properties/each").set("additionalProperties", settings);
    }
    ObjectNode root = object().put("$schema", "http://json-schema.org/draft-07/schema#");
    root.put("title", "pack pipeline").setAll(mapping(Document.class, true));
    root.withObject("/properties/stages").set("additionalProperties", stage);
    root.putArray("required").add("stages");
    return root.set("definitions", definitions);
  }

  private ObjectNode mapping(Class<?> record, boolean withRequired) {
    ObjectNode schema = typed("object", "null").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    for (var key : Shape.of(record).keys().entrySet()) {
      ObjectNode property = value(key.getValue().getGenericType());
      Doc doc = key.getValue().getAnnotation(Doc.class);
      properties.set(
          key.getKey(), doc == null ? property : property.put("description", doc.value()));
      if (withRequired && Shape.isRequired(key.getValue())) {
        schema.withArray("required").add(key.getKey());
      }
    }
    return schema;
  }

  private ObjectNode value(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      ObjectNode content = value(arguments[arguments.length - 1]);
      if (generic.getRawType().equals(List.class)) {
        return anyOf(List.of(typed("array", "null").set("items", content), content));
      }
      return generic.getRawType().equals(Map.class)
          ? typed("object", "null").set("additionalProperties", content)
          : content;
    }
    Class<?> plain = (Class<?>) type;
    if (plain == String.class || plain == Verbatim.class) {
      return typed("string", "number", "boolean");
    }
    // Any scalar may be written as a string, since it may hold a var.
    if (plain == boolean.class || plain == Boolean.class) {
      return typed("boolean", "string");
    }
    if (plain.isPrimitive() || Number.class.isAssignableFrom(plain)) {
      return typed("number", "string");
    }
    if (plain.isEnum()) {
      ObjectNode constants = object();
      for (Object constant : plain.getEnumConstants()) {
        constants.withArray("enum").add(Scalars.spelling((Enum<?>) constant));
      }
      return anyOf(List.of(constants, typed("string").put("pattern", "\\$\\{")));
    }
    return plain == Duration.class
        ? typed("string")
        : plain == Tree.class ? object() : reference(plain);
  }

  /** A type with its own definition, which may then refer to itself. */
  private ObjectNode reference(Class<?> type) {
    String name = type.getName().replace('$', '.');
    if (!definitions.has(name)) {
      definitions.putObject(name);
      var forms = new ArrayList<ObjectNode>();
      Map<Shape.Form, Method> shorthands = Shape.of(type).shorthands();
      if (type.isRecord() && !shorthands.containsKey(Shape.Form.MAPPING)) {
        forms.add(mapping(type, true));
      }
      shorthands.values().forEach(method -> forms.add(value(method.getGenericParameterTypes()[0])));
      definitions.set(name, anyOf(forms));
    }
    return object().put("$ref", "#/definitions/" + name);
  }

  private static ObjectNode anyOf(List<ObjectNode> forms) {
    ObjectNode schema = object();
    schema.putArray("anyOf").addAll(forms);
    return forms.size() == 1 ? forms.getFirst() : schema;
  }

  private static ObjectNode typed(String... types) {
    ObjectNode schema = object();
    List.of(types).forEach(schema.putArray("type")::add);
    return schema;
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}
