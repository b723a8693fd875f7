package pack.yaml;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.UnaryOperator;
import pack.api.Nearest;
import pack.api.Place;

/** Stands before databind's reader of a record: takes shorthands, and checks a mapping's keys. */
final class ShapeReader extends DelegatingDeserializer {
  private final Class<?> type;
  private final Shape shape;

  ShapeReader(JsonDeserializer<?> record, Class<?> type) {
    super(record);
    this.type = type;
    shape = Shape.of(type);
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> record) {
    return new ShapeReader(record, type);
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    Tree node = ((TreeParser) parser).node();
    Method shorthand =
        switch (node) {
          case Tree.Items _ -> shape.shorthands().get(Shape.Form.LIST);
          case Tree.Entries _ -> shape.shorthands().get(Shape.Form.MAPPING);
          default ->
              shape
                  .shorthands()
                  .getOrDefault(Shape.Form.SCALAR, shape.shorthands().get(Shape.Form.LIST));
        };
    if (shorthand != null) {
      var taken = context.constructType(shorthand.getGenericParameterTypes()[0]);
      return invoke(shorthand, context.readValue(parser, taken), node);
    }
    if (!(node instanceof Tree.Entries mapping) || !type.isRecord()) {
      throw Mismatch.expected(expected(), node);
    }
    checkKeys(mapping);
    try {
      return super.deserialize(parser, context);
    } catch (ValueInstantiationException e) {
      if (e.getCause() instanceof IllegalArgumentException refusal) {
        throw new Mismatch(node.place(), String.valueOf(refusal.getMessage()));
      }
      throw new IllegalStateException(e);
    }
  }

  private String expected() {
    var forms = new ArrayList<String>();
    for (Shape.Form form : shape.shorthands().keySet()) {
      forms.add(form == Shape.Form.SCALAR ? "text" : "a " + Scalars.spelling(form));
    }
    if (type.isRecord()) {
      forms.add("a mapping with keys from: " + String.join(", ", shape.keys().keySet()));
    }
    return String.join(" or ", forms);
  }

  private void checkKeys(Tree.Entries mapping) {
    for (var entry : mapping.entries().entrySet()) {
      String key = entry.getKey();
      if (!shape.keys().containsKey(key)) {
        throw new Mismatch(
            entry.getValue().key(),
            "unknown key \"" + key + "\". " + Nearest.hint(key, shape.keys().keySet()));
      }
    }
    for (var key : shape.keys().entrySet()) {
      if (Shape.isRequired(key.getValue())) {
        Tree.Entry given = mapping.entries().get(key.getKey());
        if (given == null) {
          throw new Mismatch(mapping.place(), "the key \"" + key.getKey() + "\" is missing here");
        }
        if (given.value() instanceof Tree.Empty) {
          throw new Mismatch(given.key(), "\"" + key.getKey() + "\" needs a value");
        }
      }
    }
  }

  private static Object invoke(Method shorthand, Object argument, Tree node) {
    try {
      shorthand.setAccessible(true);
      return requireNonNull(shorthand.invoke(null, argument));
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IllegalArgumentException refusal) {
        throw new Mismatch(node.place(), String.valueOf(refusal.getMessage()));
      }
      throw new IllegalStateException(e);
    }
  }

  /** A key with no value, such as {@code Dummy:} under {@code modules}, is an empty mapping. */
  @Override
  public Object getNullValue(DeserializationContext context) {
    Place place = ((TreeParser) context.getParser()).node().place();
    try (var empty = TreeParser.of(new Tree.Entries(Map.of(), place), UnaryOperator.identity())) {
      empty.nextToken();
      return deserialize(empty, context);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
