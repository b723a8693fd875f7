package pack.yaml;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pack.api.Located;
import pack.api.Verbatim;

/** Sets databind up for settings records, and turns its failures into errors with a place. */
final class Binder {
  private static final ObjectMapper MAPPER = mapper();

  private Binder() {}

  static <T> T bind(Tree tree, Class<T> type, UnaryOperator<String> substitute, Source source) {
    try (var parser = TreeParser.of(tree, substitute)) {
      try {
        return MAPPER.readValue(parser, type);
      } catch (Mismatch e) {
        throw source.error(e.place(), String.valueOf(e.getMessage()));
      } catch (InvalidDefinitionException e) {
        throw new IllegalStateException(type + " cannot hold settings", e);
      } catch (MismatchedInputException e) {
        String wanted =
            e.getTargetType() != null && Map.class.isAssignableFrom(e.getTargetType())
                ? "a mapping"
                : "a list";
        throw source.error(
            parser.node().place(),
            String.valueOf(Mismatch.expected(wanted, parser.node()).getMessage()));
      } catch (JsonMappingException e) {
        // The reader of a list of strings wraps what its items throw, whatever it is told.
        if (e.getCause() instanceof Mismatch mismatch) {
          throw source.error(mismatch.place(), String.valueOf(mismatch.getMessage()));
        }
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void prepare(Class<?> type) {
    var _ = MAPPER.readerFor(type);
  }

  private static ObjectMapper mapper() {
    var integer = Scalars.reader("a whole number", Integer::valueOf);
    var wide = Scalars.reader("a whole number", Long::valueOf);
    var real = Scalars.reader("a number", Double::valueOf);
    var bool = Scalars.reader("true or false", Scalars::bool);
    var types =
        new SimpleModule("settings")
            .addDeserializer(String.class, Scalars.reader("text", text -> text))
            .addDeserializer(Duration.class, Scalars.reader("a time", Scalars::duration))
            .addDeserializer(Integer.class, integer)
            .addDeserializer(int.class, integer)
            .addDeserializer(Long.class, wide)
            .addDeserializer(long.class, wide)
            .addDeserializer(Double.class, real)
            .addDeserializer(double.class, real)
            .addDeserializer(Boolean.class, bool)
            .addDeserializer(boolean.class, bool)
            .addDeserializer(Verbatim.class, new Wrappers.VerbatimReader())
            .addDeserializer(Tree.class, new Wrappers.TreeReader())
            .addDeserializer(Located.class, new Wrappers.LocatedReader(null))
            .addDeserializer(Optional.class, new Wrappers.OptionalReader(null))
            .setDeserializerModifier(new Shapes());
    return JsonMapper.builder()
        .addModule(types)
        // Settings have none, and looking for them is a large part of databind's start.
        .disable(MapperFeature.USE_ANNOTATIONS)
        .propertyNamingStrategy(new Keys())
        .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        .disable(DeserializationFeature.WRAP_EXCEPTIONS)
        .build();
  }

  private static final class Keys extends PropertyNamingStrategies.NamingBase {
    @Override
    public String translate(String component) {
      return Shape.key(component);
    }
  }

  private static final class Shapes extends BeanDeserializerModifier {
    @Override
    public JsonDeserializer<?> modifyDeserializer(
        DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> reader) {
      Class<?> type = bean.getBeanClass();
      boolean plain = type != Verbatim.class && type != Located.class && type != Tree.class;
      return plain && (type.isRecord() || type.isInterface())
          ? new ShapeReader(reader, type)
          : reader;
    }

    @Override
    public JsonDeserializer<?> modifyCollectionDeserializer(
        DeserializationConfig config,
        CollectionType type,
        BeanDescription bean,
        JsonDeserializer<?> reader) {
      return new Wrappers.EmptyIfAbsent(reader, List.of());
    }

    @Override
    public JsonDeserializer<?> modifyMapDeserializer(
        DeserializationConfig config,
        MapType type,
        BeanDescription bean,
        JsonDeserializer<?> reader) {
      return new Wrappers.EmptyIfAbsent(reader, Map.of());
    }

    @Override
    public JsonDeserializer<?> modifyEnumDeserializer(
        DeserializationConfig config,
        JavaType type,
        BeanDescription bean,
        JsonDeserializer<?> reader) {
      return Scalars.reader("a name", text -> Scalars.constant(type.getRawClass(), text));
    }
  }
}
