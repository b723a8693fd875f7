package pack.app.shortcut;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pack.app.pipeline.Lazy;
import pack.app.state.Bytes;

/** Writes and reads the values that settings are made of, for the same build of pack alone. */
final class Codec {
  private enum Tag {
    TEXT,
    INT,
    LONG,
    DOUBLE,
    TRUE,
    FALSE,
    DURATION,
    PATH,
    ABSENT,
    PRESENT,
    LIST,
    MAP,
    SORTED_MAP,
    CONSTANT,
    RECORD,
    LAZY
  }

  private static final Tag[] TAGS = Tag.values();
  private static final Map<String, Constructor<?>> CONSTRUCTORS = new ConcurrentHashMap<>();

  private Codec() {}

  /** Empty if the value holds anything else, such as a function. */
  static Optional<ByteBuffer> write(Object value) {
    var writer = new Writer(new HashMap<>());
    try {
      writer.add(value);
      return Optional.of(writer.out.done());
    } catch (ReflectiveOperationException _) {
      return Optional.empty();
    }
  }

  static Object read(ByteBuffer bytes) throws ReflectiveOperationException {
    return new Reader(new Bytes.Reader(bytes)).next();
  }

  private static final class Writer {
    private final Bytes.Writer out = new Bytes.Writer();
    private final Map<String, Integer> texts = new HashMap<>();
    private final Map<Class<?>, Method[]> accessors;

    Writer(Map<Class<?>, Method[]> accessors) {
      this.accessors = accessors;
    }

    /** A text is spelled once, and from then on is its number. */
    private void text(String text) {
      Integer known = texts.putIfAbsent(text, texts.size());
      if (known == null) {
        out.number(-1).text(text);
      } else {
        out.number(known);
      }
    }

    @SuppressWarnings("EnumOrdinal") // Only this very build reads it.
    private Bytes.Writer tag(Tag tag) {
      return out.small(tag.ordinal());
    }

    private void add(Object value) throws ReflectiveOperationException {
      switch (value) {
        case String text -> {
          tag(Tag.TEXT);
          text(text);
        }
        case Record record -> addRecord(record);
        case List<?> items -> {
          tag(Tag.LIST).number(items.size());
          for (Object item : items) {
            add(item);
          }
        }
        case Lazy<?> lazy -> {
          var own = new Writer(accessors);
          own.add(lazy.get());
          ByteBuffer bytes = own.out.done();
          tag(Tag.LAZY)
              .number(bytes.limit())
              .copy(bytes.array(), bytes.arrayOffset(), bytes.limit());
        }
        case Integer number -> tag(Tag.INT).number(number);
        case Long number -> tag(Tag.LONG).wide(number);
        case Boolean flag -> tag(flag ? Tag.TRUE : Tag.FALSE);
        case Optional<?> optional -> {
          tag(optional.isEmpty() ? Tag.ABSENT : Tag.PRESENT);
          if (optional.isPresent()) {
            add(optional.get());
          }
        }
        case Map<?, ?> map -> {
          tag(map instanceof SortedMap ? Tag.SORTED_MAP : Tag.MAP).number(map.size());
          for (Map.Entry<?, ?> entry : map.entrySet()) {
            add(entry.getKey());
            add(entry.getValue());
          }
        }
        case Double number -> tag(Tag.DOUBLE).wide(Double.doubleToRawLongBits(number));
        case Duration duration -> tag(Tag.DURATION).wide(duration.toNanos());
        case Path path -> tag(Tag.PATH).text(path.toString());
        case Enum<?> constant ->
            tag(Tag.CONSTANT).text(constant.getDeclaringClass().getName()).text(constant.name());
        default -> throw new ReflectiveOperationException(value.getClass() + " cannot be kept");
      }
    }

    private void addRecord(Record record) throws ReflectiveOperationException {
      Method[] methods = accessors.get(record.getClass());
      if (methods == null) {
        methods =
            Stream.of(record.getClass().getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toArray(Method[]::new);
        AccessibleObject.setAccessible(methods, true);
        accessors.put(record.getClass(), methods);
      }
      tag(Tag.RECORD);
      text(record.getClass().getName());
      for (Method method : methods) {
        add(method.invoke(record));
      }
    }
  }

  private static final class Reader {
    private final Bytes.Reader in;
    private final List<String> texts = new ArrayList<>();

    Reader(Bytes.Reader in) {
      this.in = in;
    }

    private String text() {
      int number = in.number();
      if (number >= 0) {
        return texts.get(number);
      }
      String text = in.text();
      texts.add(text);
      return text;
    }

    private Object next() throws ReflectiveOperationException {
      return switch (TAGS[in.small()]) {
        case TEXT -> text();
        case INT -> in.number();
        case LONG -> in.wide();
        case DOUBLE -> Double.longBitsToDouble(in.wide());
        case TRUE -> true;
        case FALSE -> false;
        case DURATION -> Duration.ofNanos(in.wide());
        case PATH -> Path.of(in.text());
        case ABSENT -> Optional.empty();
        case PRESENT -> Optional.of(next());
        case LIST -> List.of(several(in.number()));
        case MAP -> fill(new LinkedHashMap<>());
        case SORTED_MAP -> fill(new TreeMap<>());
        case CONSTANT -> constant(Class.forName(in.text()), in.text());
        case LAZY -> {
          Bytes.Reader own = in.part(in.number());
          yield new Lazy<>(() -> new Reader(own).later());
        }
        case RECORD -> {
          Constructor<?> constructor = constructor(text());
          yield constructor.newInstance(several(constructor.getParameterCount()));
        }
      };
    }

    private Object later() {
      try {
        return next();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("this build of pack has kept what it cannot read", e);
      }
    }

    private Object[] several(int count) throws ReflectiveOperationException {
      var values = new Object[count];
      for (int i = 0; i < count; i++) {
        values[i] = next();
      }
      return values;
    }

    private Map<Object, Object> fill(Map<Object, Object> map) throws ReflectiveOperationException {
      for (int left = in.number(); left > 0; left--) {
        map.put(next(), next());
      }
      return map;
    }

    private static Object constant(Class<?> type, String name) throws ReflectiveOperationException {
      for (Object constant : type.getEnumConstants()) {
        if (((Enum<?>) constant).name().equals(name)) {
          return constant;
        }
      }
      throw new NoSuchFieldException(name);
    }

    private static Constructor<?> constructor(String name) throws ReflectiveOperationException {
      Constructor<?> constructor = CONSTRUCTORS.get(name);
      if (constructor == null) {
        Class<?> type = Class.forName(name);
        RecordComponent[] components = type.getRecordComponents();
        var parameters = new Class<?>[components.length];
        for (int i = 0; i < parameters.length; i++) {
          parameters[i] = components[i].getType();
        }
        constructor = type.getDeclaredConstructor(parameters);
        constructor.setAccessible(true);
        CONSTRUCTORS.put(name, constructor);
      }
      return constructor;
    }
  }
}
