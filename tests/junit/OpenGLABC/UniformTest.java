import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix2f;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.joml.Vector4i;
import org.junit.jupiter.api.Test;
import pack.opengl.typed.Gl;
import pack.opengl.typed.PixelFormat;
import pack.opengl.typed.PixelType;
import pack.opengl.typed.SizedInternalFormat;
import pack.opengl.typed.Texture;
import pack.opengl.typed.TextureTarget;
import pack.openglabc.GLBuffer;
import pack.openglabc.ShaderProgram;
import pack.openglabc.ShaderSource;

class UniformTest extends WithContext {
  /** A compute shader that stores a {@code vec4} in the block {@code Out}. */
  private ShaderProgram storing(String declarations, String components) {
    return gl.program(
        ShaderSource.compute(
            """
            #version 450
            layout(local_size_x = 1) in;
            %s
            layout(std430) buffer Out { vec4 result; };
            void main() { result = vec4(%s); }
            """
                .formatted(declarations, components)));
  }

  private void check(
      String expected, String declarations, String components, Consumer<ShaderProgram> set) {
    GLBuffer result = gl.buffer(new float[4]);
    ShaderProgram program = storing(declarations, components).set("Out", result);
    set.accept(program);
    program.dispatch(1, 1, 1);
    assertEquals(
        expected, Arrays.toString(result.readFloats()).replaceAll("[\\[\\],]|\\.0\\b", ""));
  }

  @Test
  void scalars() {
    check(
        "1 -2 3 0.5",
        "uniform bool b; uniform int i; uniform uint u; uniform float f;",
        "b, i, u, f",
        p -> p.set("b", true).set("i", -2).set("u", 3).set("f", 0.5f));
  }

  @Test
  void anIntSetsAFloat() {
    check("2 2 2 2", "uniform float f;", "f", p -> p.set("f", 2));
  }

  @Test
  void doublesKeepTheirPrecision() {
    double tiny = 0x1p-40;
    check(
        "1 2 3 0",
        "uniform double d; uniform dvec2 v;",
        "(dvec3(d, v) - 1) * 1099511627776.0lf, 0",
        p -> p.set("d", 1 + tiny).set("v", new Vector2d(1 + 2 * tiny, 1 + 3 * tiny)));
  }

  @Test
  void floatVectors() {
    check("1 2 3 4", "uniform vec4 v;", "v", p -> p.set("v", new Vector4f(1, 2, 3, 4)));
    check("1 2 3 0", "uniform vec3 v;", "v, 0", p -> p.set("v", new Vector3f(1, 2, 3)));
    check("1 2 0 0", "uniform vec2 v;", "v, 0, 0", p -> p.set("v", new Vector2f(1, 2)));
  }

  @Test
  void intVectors() {
    check("1 2 3 4", "uniform ivec4 v;", "v", p -> p.set("v", new Vector4i(1, 2, 3, 4)));
    check("1 2 3 0", "uniform ivec3 v;", "v, 0", p -> p.set("v", new Vector3i(1, 2, 3)));
    check("1 2 0 0", "uniform ivec2 v;", "v, 0, 0", p -> p.set("v", new Vector2i(1, 2)));
  }

  @Test
  void matricesKeepTheirColumns() {
    check(
        "6 7 8 1",
        "uniform mat4 m;",
        "m * vec4(1)",
        p -> p.set("m", new Matrix4f().translate(5, 6, 7)));
    check(
        "4 5 6 0",
        "uniform mat3 m;",
        "m[1], 0",
        p -> p.set("m", new Matrix3f(1, 2, 3, 4, 5, 6, 7, 8, 9)));
    check("1 2 3 4", "uniform mat2 m;", "m[0], m[1]", p -> p.set("m", new Matrix2f(1, 2, 3, 4)));
  }

  @Test
  void arraysElementsAndMembers() {
    check(
        "1 2 9 4",
        "uniform float a[3]; struct S { float x; }; uniform S s[2];",
        "a[0], a[1], a[2], s[1].x",
        p -> p.set("a", new float[] {1, 2, 3}).set("a[2]", 9).set("s[1].x", 4));
  }

  @Test
  void arraysSetEveryTypeOfGlsl() {
    var types = new ArrayList<>(List.of("int", "uint", "float", "double"));
    for (int n = 2; n <= 4; n++) {
      for (String family :
          List.of(
              "ivec_", "uvec_", "vec_", "dvec_", "mat_x2", "mat_x3", "mat_x4", "dmat_x2", "dmat_x3",
              "dmat_x4")) {
        types.add(family.replace("_", "" + n));
      }
    }
    for (String type : types) {
      int[] sizes = type.chars().filter(Character::isDigit).map(c -> c - '0').toArray();
      int count = 2 * Arrays.stream(sizes).reduce(1, (a, b) -> a * b);
      String last = Arrays.stream(sizes).mapToObj(n -> "[" + (n - 1) + "]").collect(joining());
      int[] values = IntStream.rangeClosed(1, count).toArray();
      check(
          count / 2 + " " + count + " 0 0",
          "uniform " + type + " a[2];",
          "a[0]" + last + ", a[1]" + last + ", 0, 0",
          type.matches("[iu].*")
              ? p -> p.set("a", values)
              : p -> p.set("a", Arrays.stream(values).asDoubleStream().toArray()));
    }
  }

  @Test
  void booleanAndUnsignedVectors() {
    check(
        "1 0 3 4",
        "uniform bvec2 b; uniform uvec2 u;",
        "b, u",
        p -> p.set("b", new int[] {1, 0}).set("u", new Vector2i(3, 4)));
  }

  @Test
  void aSamplerTakesItsUnit() {
    Texture texture = Gl.createTexture(TextureTarget.TEXTURE_2D);
    Gl.textureStorage2D(texture, 1, SizedInternalFormat.RGBA32F, 1, 1);
    float[] texel = {5, 6, 7, 8};
    Gl.textureSubImage2D(texture, 0, 0, 0, 1, 1, PixelFormat.RGBA, PixelType.FLOAT, texel);
    Gl.bindTextureUnit(3, texture);
    check("5 6 7 8", "uniform sampler2D s;", "texelFetch(s, ivec2(0), 0)", p -> p.set("s", 3));
  }

  @Test
  void anArrayMustFit() {
    ShaderProgram program = storing("uniform vec2 a[2];", "a[0], a[1]");
    refused(
        IllegalArgumentException.class,
        "\"a\" takes up to 2 of vec2, with 2 numbers each, not 3 numbers",
        () -> program.set("a", new float[3]));
    refused(IllegalArgumentException.class, "up to 1 of", () -> program.set("a[1]", new float[4]));
    refused(IllegalArgumentException.class, "not 0 numbers", () -> program.set("a", new float[0]));
    refused(IllegalArgumentException.class, "vec2, not int[]", () -> program.set("a", new int[2]));
  }

  @Test
  void anUnknownNameListsTheKnown() {
    ShaderProgram program = storing("uniform float used[2], idle;", "used[1]");
    assertEquals(Set.of("used"), program.uniforms());
    refused(IllegalArgumentException.class, "It has [used]", () -> program.set("idle", 1));
    refused(
        IllegalArgumentException.class, "no uniform \"used[2]\"", () -> program.set("used[2]", 1));
  }

  @Test
  void aWrongTypeNamesBoth() {
    ShaderProgram program = storing("uniform vec3 v; uniform int i;", "v, i");
    refused(
        IllegalArgumentException.class,
        "\"v\" has the type vec3, not vec2",
        () -> program.set("v", new Vector2f()));
    refused(
        IllegalArgumentException.class,
        "\"i\" has the type int, not float",
        () -> program.set("i", 0.5));
  }

  @Test
  void blocksWithoutBindingsGetTheirOwnBuffers() {
    check(
        "1 2 7 8",
        "layout(std140) uniform A { vec4 a; }; layout(std430) buffer B { vec4 b; };",
        "a.xy, b.zw",
        p ->
            p.set("A", gl.buffer(new float[] {1, 2, 3, 4}))
                .set("B", gl.buffer(new float[] {5, 6, 7, 8})));
  }

  @Test
  void eachProgramKeepsItsBuffers() {
    GLBuffer first = gl.buffer(new float[4]);
    GLBuffer second = gl.buffer(new float[4]);
    ShaderProgram ones = storing("", "1").set("Out", first);
    storing("", "2").set("Out", second).dispatch(1, 1, 1);
    ones.dispatch(1, 1, 1);
    assertEquals(1, first.readFloats()[0]);
    assertEquals(2, second.readFloats()[0]);
  }

  @Test
  void aBlockNeedsAnOpenBufferThatIsLargeEnough() {
    ShaderProgram program = storing("layout(std140) uniform A { vec4 a; };", "a");
    GLBuffer small = gl.buffer(new float[1]);
    refused(IllegalArgumentException.class, "It has [A, Out]", () -> program.set("B", small));
    refused(IllegalArgumentException.class, "needs 16 bytes", () -> program.set("A", small));
    refused(IllegalStateException.class, "\"A\" has no buffer", () -> program.dispatch(1, 1, 1));
    try (GLBuffer gone = gl.buffer(new float[4])) {
      program.set("A", gone).set("Out", gone);
    }
    refused(IllegalStateException.class, "GLBuffer is closed", () -> program.dispatch(1, 1, 1));
  }
}
