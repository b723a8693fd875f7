package pack.yaml;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pack.api.Located;
import pack.api.Place;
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
      } catch (InvalidNullException _) {
        throw source.error(parser.node().place(), "a value is missing here");
      } catch (MismatchedInputException e) {
        String wanted = Map.class.isAssignableFrom(e.getTargetType()) ? "a mapping" : "a list";
        throw source.error(
            parser.node().place(),
            String.valueOf(Mismatch.expected(wanted, parser.node()).getMessage()));
      } catch (JsonMappingException e) {
        throw source.error(parser.node().place(), describe(e));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The message of a record's constructor that refused its values. */
  static String describe(IOException failure) {
    if (failure.getCause() instanceof IllegalArgumentException refusal) {
      return String.valueOf(refusal.getMessage());
    }
    throw new IllegalStateException(failure);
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
            .addDeserializer(Verbatim.class, new VerbatimReader())
            .addDeserializer(Tree.class, new TreeReader())
            .addDeserializer(Located.class, new LocatedReader(null))
            .setDeserializerModifier(new Shapes());
    var emptyIfAbsent = JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.DEFAULT);
    return JsonMapper.builder()
        .addModule(new Jdk8Module())
        .addModule(types)
        .propertyNamingStrategy(new Keys())
        .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        .disable(DeserializationFeature.WRAP_EXCEPTIONS)
        .withConfigOverride(
            List.class, list -> list.setSetterInfo(emptyIfAbsent.withContentNulls(Nulls.FAIL)))
        .withConfigOverride(Map.class, map -> map.setSetterInfo(emptyIfAbsent))
        .withConfigOverride(boolean.class, flag -> flag.setSetterInfo(emptyIfAbsent))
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
    public JsonDeserializer<?> modifyEnumDeserializer(
        DeserializationConfig config,
        JavaType type,
        BeanDescription bean,
        JsonDeserializer<?> reader) {
      return Scalars.reader("a name", text -> Scalars.constant(type.getRawClass(), text));
    }
  }

  private static final class VerbatimReader extends JsonDeserializer<Verbatim> {
    @Override
    public Verbatim deserialize(JsonParser parser, DeserializationContext context) {
      Tree node = ((TreeParser) parser).node();
      if (node instanceof Tree.Text text) {
        return new Verbatim(text.text());
      }
      throw Mismatch.expected("text", node);
    }
  }

  /** Leaves a part unbound, for when its type is known only later. */
  private static final class TreeReader extends JsonDeserializer<Tree> {
    @Override
    public Tree deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      Tree node = ((TreeParser) parser).node();
      parser.skipChildren();
      return node;
    }

    @Override
    public Tree getNullValue(DeserializationContext context) {
      return ((TreeParser) context.getParser()).node();
    }
  }

  private static final class LocatedReader extends JsonDeserializer<Located<?>>
      implements ContextualDeserializer {
    private final @Nullable JavaType content;

    LocatedReader(@Nullable JavaType content) {
      this.content = content;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, BeanProperty property) {
      return new LocatedReader(context.getContextualType().containedType(0));
    }

    @Override
    public Located<?> deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      Place place = ((TreeParser) parser).node().place();
      return new Located<>(context.readValue(parser, requireNonNull(content)), place);
    }

    @Override
    public Located<?> getNullValue(DeserializationContext context) throws JsonMappingException {
      Place place = ((TreeParser) context.getParser()).node().place();
      var reader = context.findRootValueDeserializer(requireNonNull(content));
      return new Located<>(reader.getNullValue(context), place);
    }
  }
}
