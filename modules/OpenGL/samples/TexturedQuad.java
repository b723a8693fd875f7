import java.util.Arrays;
import pack.opengl.typed.Buffer;
import pack.opengl.typed.BufferUsage;
import pack.opengl.typed.Framebuffer;
import pack.opengl.typed.FramebufferAttachment;
import pack.opengl.typed.FramebufferTarget;
import pack.opengl.typed.Gl;
import pack.opengl.typed.InternalFormat;
import pack.opengl.typed.PixelFormat;
import pack.opengl.typed.PixelType;
import pack.opengl.typed.PrimitiveType;
import pack.opengl.typed.Program;
import pack.opengl.typed.Renderbuffer;
import pack.opengl.typed.RenderbufferTarget;
import pack.opengl.typed.Shader;
import pack.opengl.typed.ShaderParameterName;
import pack.opengl.typed.ShaderType;
import pack.opengl.typed.SizedInternalFormat;
import pack.opengl.typed.Texture;
import pack.opengl.typed.TextureMagFilter;
import pack.opengl.typed.TextureParameterName;
import pack.opengl.typed.TextureTarget;
import pack.opengl.typed.VertexArray;
import pack.opengl.typed.VertexAttribType;

/** Draws a texture of four texels on a framebuffer of 4x2 pixels, and prints the result. */
final class TexturedQuad {
  static final String VERTEX =
      """
      #version 450
      layout(location = 0) in vec2 corner;
      out vec2 place;
      void main() { gl_Position = vec4(corner, 0, 1); place = corner / 2 + 0.5; }
      """;
  static final String FRAGMENT =
      """
      #version 450
      layout(binding = 0) uniform sampler2D picture;
      in vec2 place;
      out vec4 pixel;
      void main() { pixel = texture(picture, place); }
      """;

  public static void main(String[] args) {
    Headless.makeCurrent();
    // region program
    Program program = Gl.createProgram();
    Gl.attachShader(program, compile(ShaderType.VERTEX_SHADER, VERTEX));
    Gl.attachShader(program, compile(ShaderType.FRAGMENT_SHADER, FRAGMENT));
    Gl.linkProgram(program);
    Gl.useProgram(program);
    // endregion

    // region data
    Buffer corners = Gl.createBuffer();
    Gl.namedBufferData(corners, new float[] {-1, -1, 1, -1, -1, 1, 1, 1}, BufferUsage.STATIC_DRAW);
    VertexArray quad = Gl.createVertexArray();
    Gl.vertexArrayVertexBuffer(quad, 0, corners, 0, 2 * Float.BYTES);
    Gl.vertexArrayAttribFormat(quad, 0, 2, VertexAttribType.FLOAT, false, 0);
    Gl.enableVertexArrayAttrib(quad, 0);

    Texture texture = Gl.createTexture(TextureTarget.TEXTURE_2D);
    Gl.textureStorage2D(texture, 1, SizedInternalFormat.R32F, 2, 2);
    float[] texels = {1, 2, 3, 4};
    Gl.textureSubImage2D(texture, 0, 0, 0, 2, 2, PixelFormat.RED, PixelType.FLOAT, texels);
    Gl.textureParameteri(
        texture, TextureParameterName.TEXTURE_MAG_FILTER, TextureMagFilter.NEAREST);
    Gl.bindTextureUnit(0, texture);
    // endregion

    // region draw
    Renderbuffer colour = Gl.createRenderbuffer();
    Gl.namedRenderbufferStorage(colour, InternalFormat.R32F, 4, 2);
    Framebuffer target = Gl.createFramebuffer();
    Gl.namedFramebufferRenderbuffer(
        target, FramebufferAttachment.COLOR_ATTACHMENT0, RenderbufferTarget.RENDERBUFFER, colour);
    Gl.bindFramebuffer(FramebufferTarget.FRAMEBUFFER, target);
    Gl.viewport(0, 0, 4, 2);

    Gl.bindVertexArray(quad);
    Gl.drawArrays(PrimitiveType.TRIANGLE_STRIP, 0, 4);
    float[] pixels = new float[8];
    Gl.readPixels(0, 0, 4, 2, PixelFormat.RED, PixelType.FLOAT, pixels);
    System.out.println(Arrays.toString(pixels));
    // endregion
  }

  // region compile
  static Shader compile(ShaderType stage, String source) {
    Shader shader = Gl.createShader(stage);
    Gl.shaderSource(shader, source);
    Gl.compileShader(shader);
    if (Gl.getShaderi(shader, ShaderParameterName.COMPILE_STATUS) == 0) {
      throw new IllegalArgumentException(stage + ": " + Gl.getShaderInfoLog(shader));
    }
    return shader;
  }
  // endregion
}
