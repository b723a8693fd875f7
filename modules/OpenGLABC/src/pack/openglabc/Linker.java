package pack.openglabc;

import java.util.ArrayList;
import java.util.List;
import pack.opengl.typed.Gl;
import pack.opengl.typed.Program;
import pack.opengl.typed.ProgramProperty;
import pack.opengl.typed.Shader;
import pack.opengl.typed.ShaderParameterName;

/** Compiles and links, and leaves nothing behind when that fails. */
final class Linker {
  private Linker() {}

  static Program link(List<ShaderSource> sources) {
    if (sources.isEmpty()) {
      throw new IllegalArgumentException("A program needs at least one shader.");
    }
    var shaders = new ArrayList<Shader>();
    Program program = Gl.createProgram();
    try {
      for (ShaderSource source : sources) {
        shaders.add(Gl.createShader(source.stage()));
        compile(shaders.getLast(), source);
        Gl.attachShader(program, shaders.getLast());
      }
      Gl.linkProgram(program);
      if (Gl.getProgrami(program, ProgramProperty.LINK_STATUS) == 0) {
        throw new ShaderException("Cannot link the program", Gl.getProgramInfoLog(program));
      }
      return program;
    } catch (RuntimeException e) {
      Gl.deleteProgram(program);
      throw e;
    } finally {
      shaders.forEach(Gl::deleteShader);
    }
  }

  private static void compile(Shader shader, ShaderSource source) {
    Gl.shaderSource(shader, source.text());
    Gl.compileShader(shader);
    if (Gl.getShaderi(shader, ShaderParameterName.COMPILE_STATUS) == 0) {
      throw new ShaderException("Cannot compile " + source.name(), Gl.getShaderInfoLog(shader));
    }
  }
}
