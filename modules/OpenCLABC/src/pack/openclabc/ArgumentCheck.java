package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what is passed for one parameter of a kernel, and converts it for the driver. */
final class ArgumentCheck {
  /** A number, or a vector of numbers. */
  private record Numeric(Element element, int width) {}

  /** By the name of the type, and of a pointer to it. Structs and typedefs are not here. */
  private static final Map<String, Numeric> NUMERIC = numericTypes();

  private final KernelParameter parameter;
  private final String type;
  private final CLContext context;

  ArgumentCheck(KernelParameter parameter, CLContext context) {
    this.parameter = parameter;
    this.context = context;
    type = parameter.type();
  }

  KernelArgument accept(@Nullable Object given) {
    if (type.startsWith("image") && type.endsWith("_t")) {
      if (!(given instanceof CLImage<?> image && image.deviceType().equals(type))) {
        throw mismatch(
            type.matches("image\\dd_t")
                ? "a " + type.charAt("image".length()) + "D CLImage"
                : "an image that only the typed bindings have",
            given);
      }
      checkUsable(image, image.context(), image.lifetime);
      return new KernelArgument.Picture(image);
    }
    if (type.equals("sampler_t")) {
      if (!(given instanceof CLSampler sampler)) {
        throw mismatch("a CLSampler", given);
      }
      checkUsable(sampler, sampler.context(), sampler.lifetime);
      return new KernelArgument.Sampling(sampler);
    }
    return switch (parameter.space()) {
      case "" -> new KernelArgument.Value(value(given));
      case "local" -> {
        if (!(given instanceof LocalMemory(long bytes))) {
          throw mismatch("LocalMemory", given);
        }
        yield new KernelArgument.Local(bytes);
      }
      default -> new KernelArgument.Pointer(memory(given));
    };
  }

  static String describe(@Nullable Object given) {
    return given instanceof Number || given instanceof String || given instanceof Boolean
        ? "the " + given.getClass().getSimpleName() + " " + QueueTree.show(given)
        : QueueTree.show(given);
  }

  private CLMemory memory(@Nullable Object given) {
    Optional<Element> wanted = Optional.ofNullable(NUMERIC.get(type)).map(Numeric::element);
    CLMemory memory =
        switch (given) {
          case CLMemory raw -> raw;
          case CLArray<?> array when wanted.orElse(array.element) == array.element ->
              array.memory();
          case CLValue<?> value when wanted.orElse(value.element) == value.element ->
              value.memory();
          case null, default ->
              throw mismatch(
                  "a CLArray or CLValue" + wanted.map(e -> " of " + e).orElse("") + ", or CLMemory",
                  given);
        };
    checkUsable(given, memory.context(), memory.lifetime);
    return memory;
  }

  private void checkUsable(@Nullable Object given, CLContext owner, Lifetime lifetime) {
    if (owner != context) {
      throw refusal("is " + given + " of another context");
    }
    parameter.checkOpen(lifetime);
  }

  private MemorySegment value(@Nullable Object given) {
    if (!(NUMERIC.get(type) instanceof Numeric(Element wanted, int width))) {
      return opaque(given);
    }
    if (width == 1) {
      Optional<Object> single = given instanceof Number n ? wanted.single(n) : Optional.empty();
      return Element.view(
          single.orElseThrow(() -> mismatch("a number that " + type + " holds exactly", given)));
    }
    if (!wanted.primitive.arrayType().isInstance(given) || Array.getLength(given) != width) {
      throw mismatch(wanted + "[" + width + "]", given);
    }
    // A vector of three has the size of a vector of four.
    return Element.view(wanted.newArray(width == 3 ? 4 : width)).copyFrom(Element.view(given));
  }

  /** For a struct or a typedef, only the driver knows the size, and it checks nothing else. */
  private MemorySegment opaque(@Nullable Object given) {
    Class<?> kind = given == null ? Void.class : given.getClass();
    Element element =
        Element.find(e -> e.boxed == kind || e.primitive == kind.componentType()).orElse(null);
    MemorySegment bytes =
        switch (given) {
          case MemorySegment segment -> segment;
          case Number number when element != null ->
              Element.view(element.single(number).orElseThrow());
          case Object array when element != null -> Element.view(array);
          case null, default -> throw mismatch("a number, an array or a MemorySegment", given);
        };
    return MemorySegment.ofArray(new byte[Math.toIntExact(bytes.byteSize())]).copyFrom(bytes);
  }

  private static Map<String, Numeric> numericTypes() {
    var types = new HashMap<String, Numeric>();
    for (Element element : Element.values()) {
      for (String name : element.deviceNames()) {
        for (int width : new int[] {1, 2, 3, 4, 8, 16}) {
          String type = width == 1 ? name : name + width;
          types.put(type, new Numeric(element, width));
          types.put(type + "*", new Numeric(element, width));
        }
      }
    }
    return types;
  }

  private IllegalArgumentException mismatch(String wanted, @Nullable Object given) {
    return refusal("takes " + wanted + ", not " + describe(given));
  }

  private IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException(parameter.place() + " " + problem);
  }
}
