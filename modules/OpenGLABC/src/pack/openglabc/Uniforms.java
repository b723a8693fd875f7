package pack.openglabc;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import pack.opengl.typed.Gl;
import pack.opengl.typed.Program;
import pack.opengl.typed.ProgramInterface;
import pack.opengl.typed.ProgramResourceProperty;

/**
 * The uniforms of a program. OpenGL ignores an unknown name and values past the end of an array,
 * and is terse about a wrong type.
 */
final class Uniforms {
  /** A uniform or an element of one, with the number of elements from there to the end. */
  private record Uniform(int location, UniformType type, int room) {}

  private final Program program;
  private final SortedMap<String, Uniform> declared = new TreeMap<>();
  private final Map<String, Uniform> found = new HashMap<>();

  Uniforms(Program program) {
    this.program = program;
    for (Resource uniform : Resource.all(program, ProgramInterface.UNIFORM)) {
      int location = uniform.get(ProgramResourceProperty.LOCATION);
      if (location >= 0) {
        var type = UniformType.of(uniform.get(ProgramResourceProperty.TYPE));
        int length = uniform.get(ProgramResourceProperty.ARRAY_SIZE);
        declared.put(withoutIndex(uniform.name()), new Uniform(location, type, length));
      }
    }
  }

  Set<String> names() {
    return Collections.unmodifiableSet(declared.keySet());
  }

  /** Sets a uniform whose type fits. An error calls the value's own type {@code given}. */
  void set(String name, String given, Predicate<UniformType> fits, double[] values) {
    Uniform uniform = found.computeIfAbsent(name, this::find);
    UniformType type = uniform.type();
    if (!fits.test(type)) {
      throw new IllegalArgumentException(
          "The uniform \"%s\" has the type %s, not %s.".formatted(name, type.name(), given));
    }
    int elements = values.length / type.components();
    if (values.length % type.components() != 0 || elements < 1 || elements > uniform.room()) {
      throw new IllegalArgumentException(
          "The uniform \"%s\" takes up to %s of %s, with %s numbers each, not %s numbers."
              .formatted(name, uniform.room(), type.name(), type.components(), values.length));
    }
    type.command().set(program, uniform.location(), values);
  }

  private Uniform find(String name) {
    String array = withoutIndex(name);
    Uniform whole = declared.get(array);
    int location = Gl.getUniformLocation(program, name);
    if (whole == null || location < 0) {
      throw new IllegalArgumentException(
          "The program has no uniform \"%s\"; the compiler drops those that are not used. It has %s."
              .formatted(name, names()));
    }
    int index =
        array.equals(name) ? 0 : Integer.parseInt(name, array.length() + 1, name.length() - 1, 10);
    return new Uniform(location, whole.type(), whole.room() - index);
  }

  private static String withoutIndex(String name) {
    return name.replaceFirst("\\[\\d+]$", "");
  }
}
