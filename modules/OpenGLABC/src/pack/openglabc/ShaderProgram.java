package pack.openglabc;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Matrix2fc;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.joml.Vector2dc;
import org.joml.Vector2fc;
import org.joml.Vector2ic;
import org.joml.Vector3fc;
import org.joml.Vector3ic;
import org.joml.Vector4fc;
import org.joml.Vector4ic;
import pack.opengl.typed.Gl;
import pack.opengl.typed.MemoryBarrierMask;
import pack.opengl.typed.Program;
import pack.opengl.typed.ShaderType;

/**
 * Linked shaders, with the values of their uniforms. Each {@code set} takes a name from the GLSL,
 * such as {@code tint}, {@code lights[2]} or {@code sun.colour}, and returns this program. An
 * unknown name, or a value of another type, is an {@link IllegalArgumentException} that says what
 * the program has.
 */
public final class ShaderProgram extends GLObject {
  private final Program handle;
  private final boolean compute;
  private final Uniforms uniforms;
  private final Blocks blocks;

  ShaderProgram(GLContext context, List<ShaderSource> sources) {
    super(context);
    handle = Linker.link(sources);
    compute = sources.getFirst().stage().equals(ShaderType.COMPUTE_SHADER);
    uniforms = new Uniforms(handle);
    blocks = new Blocks(handle);
  }

  /** {@return the program, for the typed bindings} */
  public Program handle() {
    enter();
    return handle;
  }

  /** {@return the names of the uniforms that the compiler has kept} */
  public Set<String> uniforms() {
    return uniforms.names();
  }

  /** Sets a {@code bool}. */
  public ShaderProgram set(String name, boolean value) {
    return put(name, "bool", value ? 1 : 0);
  }

  /** Sets an {@code int} or any other number, or the unit of a sampler or an image. */
  public ShaderProgram set(String name, int value) {
    return put(name, "int", type -> type.components() == 1, value);
  }

  /** Sets a {@code float} or a {@code double}. */
  public ShaderProgram set(String name, double value) {
    return put(name, "float", type -> type.components() == 1 && type.real(), value);
  }

  /**
   * Sets any scalar, vector or matrix of floats or doubles, or an array of them from the element
   * that is named. Matrices go column by column.
   */
  public ShaderProgram set(String name, float[] value) {
    return put(name, "float[]", UniformType::real, UniformType.widened(value));
  }

  /** Likewise, in double precision. */
  public ShaderProgram set(String name, double[] value) {
    return put(name, "double[]", UniformType::real, value);
  }

  /** Likewise, for integers, booleans, samplers and images. */
  public ShaderProgram set(String name, int[] value) {
    return put(
        name, "int[]", type -> !type.real(), Arrays.stream(value).asDoubleStream().toArray());
  }

  /** Sets a {@code vec2}. */
  public ShaderProgram set(String name, Vector2fc value) {
    return put(name, "vec2", value.x(), value.y());
  }

  /** Sets a {@code vec3}. */
  public ShaderProgram set(String name, Vector3fc value) {
    return put(name, "vec3", value.x(), value.y(), value.z());
  }

  /** Sets a {@code vec4}. */
  public ShaderProgram set(String name, Vector4fc value) {
    return put(name, "vec4", value.x(), value.y(), value.z(), value.w());
  }

  /** Sets an {@code ivec2} or a {@code uvec2}. */
  public ShaderProgram set(String name, Vector2ic value) {
    return putIntegers(name, value.x(), value.y());
  }

  /** Sets an {@code ivec3} or a {@code uvec3}. */
  public ShaderProgram set(String name, Vector3ic value) {
    return putIntegers(name, value.x(), value.y(), value.z());
  }

  /** Sets an {@code ivec4} or a {@code uvec4}. */
  public ShaderProgram set(String name, Vector4ic value) {
    return putIntegers(name, value.x(), value.y(), value.z(), value.w());
  }

  /** Sets a {@code dvec2}. */
  public ShaderProgram set(String name, Vector2dc value) {
    return put(name, "dvec2", value.x(), value.y());
  }

  /** Sets a {@code mat2}. */
  public ShaderProgram set(String name, Matrix2fc value) {
    return put(name, "mat2", UniformType.widened(value.get(new float[4])));
  }

  /** Sets a {@code mat3}. */
  public ShaderProgram set(String name, Matrix3fc value) {
    return put(name, "mat3", UniformType.widened(value.get(new float[9])));
  }

  /** Sets a {@code mat4}. */
  public ShaderProgram set(String name, Matrix4fc value) {
    return put(name, "mat4", UniformType.widened(value.get(new float[16])));
  }

  /** Gives a {@code uniform} or {@code buffer} block its memory. Every block needs some. */
  public ShaderProgram set(String name, GLBuffer value) {
    enter();
    value.enter(context());
    blocks.assign(name, value);
    return this;
  }

  /**
   * Runs a compute shader. Later commands, and reads of its buffers, see what it wrote.
   *
   * @param x work-groups in the first dimension
   * @param y in the second
   * @param z in the third
   */
  public void dispatch(int x, int y, int z) {
    enter();
    if (!compute) {
      throw new IllegalStateException("The program has no compute shader: draw it on a canvas.");
    }
    use();
    Gl.dispatchCompute(x, y, z);
    Gl.memoryBarrier(MemoryBarrierMask.ALL_BARRIER_BITS);
  }

  void useForDrawing() {
    if (compute) {
      throw new IllegalArgumentException("A compute program cannot draw: dispatch it.");
    }
    use();
  }

  private void use() {
    blocks.bind();
    Gl.useProgram(handle);
  }

  private ShaderProgram putIntegers(String name, double... values) {
    int length = values.length;
    return put(name, "ivec" + length, type -> type.components() == length && !type.real(), values);
  }

  private ShaderProgram put(String name, String given, double... values) {
    return put(name, given, type -> type.name().equals(given), values);
  }

  private ShaderProgram put(
      String name, String given, Predicate<UniformType> fits, double... values) {
    enter();
    uniforms.set(name, given, fits, values);
    return this;
  }

  @Override
  void delete() {
    Gl.deleteProgram(handle);
  }
}
