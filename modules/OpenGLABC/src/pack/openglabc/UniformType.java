package pack.openglabc;

import static java.util.Map.entry;
import static pack.opengl.GL.*;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import pack.opengl.typed.Gl;
import pack.opengl.typed.Program;

/**
 * A type of GLSL, and the command that sets it. Values come as doubles, which hold any int or
 * float.
 *
 * @param real whether its components are floats or doubles
 */
record UniformType(String name, int components, boolean real, Command<double[]> command) {
  interface Command<T> {
    void set(Program program, int location, T values);
  }

  private interface MatrixCommand<T> {
    void set(Program program, int location, boolean transpose, T values);
  }

  private static final UniformType OPAQUE = ints("sampler or image", 1, Gl::programUniform1iv);
  private static final Map<Integer, UniformType> BY_ENUMERANT =
      Map.ofEntries(
          entry(GL_BOOL, ints("bool", 1, Gl::programUniform1iv)),
          entry(GL_BOOL_VEC2, ints("bvec2", 2, Gl::programUniform2iv)),
          entry(GL_BOOL_VEC3, ints("bvec3", 3, Gl::programUniform3iv)),
          entry(GL_BOOL_VEC4, ints("bvec4", 4, Gl::programUniform4iv)),
          entry(GL_INT, ints("int", 1, Gl::programUniform1iv)),
          entry(GL_INT_VEC2, ints("ivec2", 2, Gl::programUniform2iv)),
          entry(GL_INT_VEC3, ints("ivec3", 3, Gl::programUniform3iv)),
          entry(GL_INT_VEC4, ints("ivec4", 4, Gl::programUniform4iv)),
          entry(GL_UNSIGNED_INT, ints("uint", 1, Gl::programUniform1uiv)),
          entry(GL_UNSIGNED_INT_VEC2, ints("uvec2", 2, Gl::programUniform2uiv)),
          entry(GL_UNSIGNED_INT_VEC3, ints("uvec3", 3, Gl::programUniform3uiv)),
          entry(GL_UNSIGNED_INT_VEC4, ints("uvec4", 4, Gl::programUniform4uiv)),
          entry(GL_FLOAT, floats("float", 1, Gl::programUniform1fv)),
          entry(GL_FLOAT_VEC2, floats("vec2", 2, Gl::programUniform2fv)),
          entry(GL_FLOAT_VEC3, floats("vec3", 3, Gl::programUniform3fv)),
          entry(GL_FLOAT_VEC4, floats("vec4", 4, Gl::programUniform4fv)),
          entry(GL_DOUBLE, doubles("double", 1, Gl::programUniform1dv)),
          entry(GL_DOUBLE_VEC2, doubles("dvec2", 2, Gl::programUniform2dv)),
          entry(GL_DOUBLE_VEC3, doubles("dvec3", 3, Gl::programUniform3dv)),
          entry(GL_DOUBLE_VEC4, doubles("dvec4", 4, Gl::programUniform4dv)),
          entry(GL_FLOAT_MAT2, floats("mat2", 4, matrix(Gl::programUniformMatrix2fv))),
          entry(GL_FLOAT_MAT2x3, floats("mat2x3", 6, matrix(Gl::programUniformMatrix2x3fv))),
          entry(GL_FLOAT_MAT2x4, floats("mat2x4", 8, matrix(Gl::programUniformMatrix2x4fv))),
          entry(GL_FLOAT_MAT3x2, floats("mat3x2", 6, matrix(Gl::programUniformMatrix3x2fv))),
          entry(GL_FLOAT_MAT3, floats("mat3", 9, matrix(Gl::programUniformMatrix3fv))),
          entry(GL_FLOAT_MAT3x4, floats("mat3x4", 12, matrix(Gl::programUniformMatrix3x4fv))),
          entry(GL_FLOAT_MAT4x2, floats("mat4x2", 8, matrix(Gl::programUniformMatrix4x2fv))),
          entry(GL_FLOAT_MAT4x3, floats("mat4x3", 12, matrix(Gl::programUniformMatrix4x3fv))),
          entry(GL_FLOAT_MAT4, floats("mat4", 16, matrix(Gl::programUniformMatrix4fv))),
          entry(GL_DOUBLE_MAT2, doubles("dmat2", 4, matrix(Gl::programUniformMatrix2dv))),
          entry(GL_DOUBLE_MAT2x3, doubles("dmat2x3", 6, matrix(Gl::programUniformMatrix2x3dv))),
          entry(GL_DOUBLE_MAT2x4, doubles("dmat2x4", 8, matrix(Gl::programUniformMatrix2x4dv))),
          entry(GL_DOUBLE_MAT3x2, doubles("dmat3x2", 6, matrix(Gl::programUniformMatrix3x2dv))),
          entry(GL_DOUBLE_MAT3, doubles("dmat3", 9, matrix(Gl::programUniformMatrix3dv))),
          entry(GL_DOUBLE_MAT3x4, doubles("dmat3x4", 12, matrix(Gl::programUniformMatrix3x4dv))),
          entry(GL_DOUBLE_MAT4x2, doubles("dmat4x2", 8, matrix(Gl::programUniformMatrix4x2dv))),
          entry(GL_DOUBLE_MAT4x3, doubles("dmat4x3", 12, matrix(Gl::programUniformMatrix4x3dv))),
          entry(GL_DOUBLE_MAT4, doubles("dmat4", 16, matrix(Gl::programUniformMatrix4dv))));

  static UniformType of(int enumerant) {
    return BY_ENUMERANT.getOrDefault(enumerant, OPAQUE);
  }

  static double[] widened(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
  }

  private static float[] narrowed(double[] values) {
    var floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  private static UniformType ints(String name, int components, Command<int[]> command) {
    return new UniformType(
        name,
        components,
        false,
        (program, location, values) ->
            command.set(program, location, Arrays.stream(values).mapToInt(v -> (int) v).toArray()));
  }

  private static UniformType floats(String name, int components, Command<float[]> command) {
    return doubles(
        name,
        components,
        (program, location, values) -> command.set(program, location, narrowed(values)));
  }

  private static UniformType doubles(String name, int components, Command<double[]> command) {
    return new UniformType(name, components, true, command);
  }

  private static <T> Command<T> matrix(MatrixCommand<T> command) {
    return (program, location, values) -> command.set(program, location, false, values);
  }
}
