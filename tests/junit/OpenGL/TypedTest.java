import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static pack.opengl.EGL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pack.opengl.EGL;
import pack.opengl.typed.Buffer;
import pack.opengl.typed.BufferUsage;
import pack.opengl.typed.DebugSeverity;
import pack.opengl.typed.DebugSource;
import pack.opengl.typed.DebugType;
import pack.opengl.typed.DrawElementsType;
import pack.opengl.typed.EnableCap;
import pack.opengl.typed.ErrorCode;
import pack.opengl.typed.GLException;
import pack.opengl.typed.GetPName;
import pack.opengl.typed.Gl;
import pack.opengl.typed.InternalFormat;
import pack.opengl.typed.MapBufferAccessMask;
import pack.opengl.typed.PixelFormat;
import pack.opengl.typed.PixelStoreParameter;
import pack.opengl.typed.PixelType;
import pack.opengl.typed.PrimitiveType;
import pack.opengl.typed.Program;
import pack.opengl.typed.ProgramProperty;
import pack.opengl.typed.Shader;
import pack.opengl.typed.ShaderType;
import pack.opengl.typed.Sync;
import pack.opengl.typed.SyncBehaviorFlags;
import pack.opengl.typed.SyncCondition;
import pack.opengl.typed.TextureTarget;
import pack.opengl.typed.UniformType;
import pack.opengl.typed.VertexArray;

/** Each shape of typed method, on a real context. */
class TypedTest {
  private MemorySegment display = NULL;
  private MemorySegment context = NULL;

  @BeforeEach
  void openAContext() {
    if (EGL.isAvailable("eglGetPlatformDisplay")) {
      display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
      eglInitialize(display, NULL, NULL);
      eglBindAPI(EGL_OPENGL_API);
      MemorySegment version =
          Arena.ofAuto()
              .allocateFrom(
                  JAVA_INT, EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE);
      context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    }
    assumeTrue(
        context.address() != 0 || "true".equals(System.getenv("CI")), "no surfaceless OpenGL 4.5");
    assertEquals(EGL_TRUE, eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
  }

  @AfterEach
  void closeIt() {
    if (context.address() != 0) {
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      eglDestroyContext(display, context);
    }
  }

  @Test
  void anErrorNamesItsCommandAndIsThenGone() {
    GLException e = assertThrows(GLException.class, () -> Gl.enable(new EnableCap(1)));
    assertEquals("glEnable failed with GL_INVALID_ENUM", e.getMessage());
    assertEquals(ErrorCode.INVALID_ENUM, e.error());
    assertFalse(Gl.isEnabled(EnableCap.BLEND));
  }

  @Test
  void buffersAreFilledReadMappedAndDeleted() {
    List<Buffer> buffers = Gl.createBuffers(2);
    Buffer buffer = buffers.getLast();
    Gl.namedBufferData(buffer, new int[] {1, 2, 3}, BufferUsage.DYNAMIC_READ);
    MemorySegment mapped = Gl.mapNamedBufferRange(buffer, 4, 4, MapBufferAccessMask.MAP_WRITE_BIT);
    mapped.set(JAVA_INT, 0, 9);
    assertEquals(4, mapped.byteSize());
    assertTrue(Gl.unmapNamedBuffer(buffer));
    int[] back = new int[2];
    Gl.getNamedBufferSubData(buffer, 4, back);
    assertArrayEquals(new int[] {9, 3}, back);
    Gl.deleteBuffers(buffers.getFirst(), buffer);
    assertFalse(Gl.isBuffer(buffer));
  }

  @Test
  void aStateOfSeveralValuesFitsWhateverAsksForIt() {
    Gl.viewport(1, 2, 3, 4);
    int[] all = new int[4];
    int[] few = new int[2];
    Gl.getIntegerv(GetPName.VIEWPORT, all);
    Gl.getIntegerv(GetPName.VIEWPORT, few);
    assertArrayEquals(new int[] {1, 2, 3, 4}, all);
    assertArrayEquals(new int[] {1, 2}, few);
    assertEquals(1, Gl.getInteger(GetPName.VIEWPORT));
    assertTrue(Gl.getBoolean(GetPName.DEPTH_WRITEMASK));
  }

  @Test
  void textOfAnyLengthComesBackWhole() {
    Shader shader = Gl.createShader(ShaderType.VERTEX_SHADER);
    for (int length : new int[] {0, 254, 255, 256, 1023, 70_000}) {
      Gl.shaderSource(shader, "x".repeat(length));
      assertEquals(length, Gl.getShaderSource(shader).length());
    }
    Sync fence = Gl.fenceSync(SyncCondition.SYNC_GPU_COMMANDS_COMPLETE, SyncBehaviorFlags.NONE);
    Gl.objectPtrLabel(fence, "забор");
    assertEquals("забор", Gl.getObjectPtrLabel(fence));
  }

  @Test
  void uniformsAreListedAndCountedByTheirArrays() {
    Program program =
        Gl.createShaderProgramv(
            ShaderType.COMPUTE_SHADER,
            "#version 450\n",
            """
            layout(local_size_x = 1) in;
            layout(location = 0) uniform vec2 v[2];
            buffer Out { vec4 both; };
            void main() { both = vec4(v[0], v[1]); }
            """);
    assertEquals(
        1, Gl.getProgrami(program, ProgramProperty.LINK_STATUS), Gl.getProgramInfoLog(program));
    assertEquals(
        new Gl.ActiveUniform(2, UniformType.FLOAT_VEC2, "v[0]"), Gl.getActiveUniform(program, 0));
    Gl.programUniform2fv(program, 0, new float[] {1, 2, 3, 4});
    float[] second = new float[2];
    Gl.getnUniformfv(program, 1, second);
    assertArrayEquals(new float[] {3, 4}, second);
    assertThrows(
        IllegalArgumentException.class, () -> Gl.programUniform2fv(program, 0, new float[3]));
  }

  @Test
  void pixelsMustFillTheRowsThatTheStoreDescribes() {
    TextureTarget target = TextureTarget.TEXTURE_2D;
    Gl.bindTexture(target, Gl.genTexture());
    byte[] tight = {1, 2, 3, 4, 5, 6};
    Runnable upload =
        () ->
            Gl.texImage2D(
                target,
                0,
                InternalFormat.RGB8,
                1,
                2,
                0,
                PixelFormat.RGB,
                PixelType.UNSIGNED_BYTE,
                tight);
    assertEquals(
        "1x2x1 pixels of GL_RGB and GL_UNSIGNED_BYTE, in rows of 4 bytes, need 7 bytes, and there are 6",
        assertThrows(IllegalArgumentException.class, upload::run).getMessage());
    Gl.pixelStorei(PixelStoreParameter.UNPACK_ALIGNMENT, 1);
    upload.run();
    byte[] padded = {9, 9, 9, 9, 9, 9, 9};
    Gl.getTexImage(target, 0, PixelFormat.RGB, PixelType.UNSIGNED_BYTE, padded);
    assertArrayEquals(new byte[] {1, 2, 3, 9, 4, 5, 6}, padded);
    assertThrows(
        IllegalArgumentException.class,
        () -> Gl.getTexImage(target, 0, PixelFormat.RGBA, PixelType.FLOAT, new float[7]));
  }

  @Test
  void aDebugCallbackSurvivesACollectionAndItsOwnException() {
    var heard = new ArrayList<String>();
    Gl.enable(EnableCap.DEBUG_OUTPUT);
    Gl.enable(EnableCap.DEBUG_OUTPUT_SYNCHRONOUS);
    Gl.debugMessageCallback((_, type, id, _, message) -> {
      throw new IllegalStateException(type + " " + id + " " + message);
    });
    System.gc();
    Runnable say =
        () ->
            Gl.debugMessageInsert(
                DebugSource.DEBUG_SOURCE_APPLICATION,
                DebugType.DEBUG_TYPE_MARKER,
                7,
                DebugSeverity.DEBUG_SEVERITY_HIGH,
                "hi");
    Thread.currentThread().setUncaughtExceptionHandler((_, e) -> heard.add(e.getMessage()));
    try {
      say.run();
      say.run();
      Gl.debugMessageCallback(null);
      say.run();
    } finally {
      Thread.currentThread().setUncaughtExceptionHandler(null);
    }
    assertEquals(List.of("GL_DEBUG_TYPE_MARKER 7 hi", "GL_DEBUG_TYPE_MARKER 7 hi"), heard);
  }

  @Test
  void aMappedRangeThrowsOnceItIsGone() {
    List<Consumer<Buffer>> endings =
        List.of(
            Gl::unmapNamedBuffer,
            Gl::deleteBuffers,
            buffer -> Gl.namedBufferData(buffer, 8, BufferUsage.STATIC_DRAW));
    for (Consumer<Buffer> ending : endings) {
      Buffer buffer = Gl.createBuffer();
      Gl.namedBufferData(buffer, 1 << 20, BufferUsage.STATIC_DRAW);
      MemorySegment mapped =
          Gl.mapNamedBufferRange(buffer, 0, 4, MapBufferAccessMask.MAP_WRITE_BIT);
      mapped.fill((byte) 1);
      ending.accept(buffer);
      assertThrows(IllegalStateException.class, () -> mapped.fill((byte) 2));
      Gl.deleteBuffers(buffer);
    }
  }

  @Test
  void anOffsetWithNoBufferIsNoAddress() {
    Gl.bindVertexArray(Gl.createVertexArray());
    Class<IllegalStateException> unbound = IllegalStateException.class;
    assertThrows(
        unbound,
        () -> Gl.drawElements(PrimitiveType.TRIANGLES, 3, DrawElementsType.UNSIGNED_INT, 0));
    assertThrows(unbound, () -> Gl.drawArraysIndirect(PrimitiveType.TRIANGLES, 64));
    assertThrows(
        unbound,
        () ->
            Gl.readPixels(
                0, 0, 1, 1, PixelFormat.RGBA, PixelType.UNSIGNED_BYTE, MemorySegment.NULL));
    Gl.bindVertexArray(VertexArray.NONE);
  }
}
