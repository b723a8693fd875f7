package pack.yaml;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Located;
import pack.api.Place;
import pack.api.Verbatim;

/** Readers of the types that wrap a node or a value. None of them ever gives null. */
final class Wrappers {
  private Wrappers() {}

  private static Tree node(DeserializationContext context) {
    return ((TreeParser) context.getParser()).node();
  }

  static final class VerbatimReader extends JsonDeserializer<Verbatim> {
    @Override
    public Verbatim deserialize(JsonParser parser, DeserializationContext context) {
      if (node(context) instanceof Tree.Text text) {
        return new Verbatim(text.text());
      }
      throw Mismatch.expected("text", node(context));
    }

    @Override
    public Verbatim getNullValue(DeserializationContext context) {
      throw Mismatch.expected("text", node(context));
    }
  }

  /** Leaves a part unbound, for when its type is known only later. */
  static final class TreeReader extends JsonDeserializer<Tree> {
    @Override
    public Tree deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      Tree node = node(context);
      parser.skipChildren();
      return node;
    }

    @Override
    public Tree getNullValue(DeserializationContext context) {
      return node(context);
    }
  }

  static final class LocatedReader extends JsonDeserializer<Located<?>>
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
      Place place = node(context).place();
      return new Located<>(context.readValue(parser, requireNonNull(content)), place);
    }

    @Override
    public Located<?> getNullValue(DeserializationContext context) throws JsonMappingException {
      var reader = context.findRootValueDeserializer(requireNonNull(content));
      return new Located<>(reader.getNullValue(context), node(context).place());
    }
  }

  static final class OptionalReader extends JsonDeserializer<Optional<?>>
      implements ContextualDeserializer {
    private final @Nullable JavaType content;

    OptionalReader(@Nullable JavaType content) {
      this.content = content;
    }

    @Override
    public JsonDeserializer<?> createContextual(
        DeserializationContext context, BeanProperty property) {
      return new OptionalReader(context.getContextualType().containedType(0));
    }

    @Override
    public Optional<?> deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      return Optional.of(context.readValue(parser, requireNonNull(content)));
    }

    @Override
    public Optional<?> getNullValue(DeserializationContext context) {
      return Optional.empty();
    }
  }

  static final class EmptyIfAbsent extends DelegatingDeserializer {
    private final Object empty;

    EmptyIfAbsent(JsonDeserializer<?> reader, Object empty) {
      super(reader);
      this.empty = empty;
    }

    @Override
    protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> reader) {
      return new EmptyIfAbsent(reader, empty);
    }

    @Override
    public Object getNullValue(DeserializationContext context) {
      return empty;
    }

    @Override
    public Object getAbsentValue(DeserializationContext context) {
      return empty;
    }
  }
}
