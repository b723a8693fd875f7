package pack.openglabc;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import pack.opengl.typed.ShaderType;

/**
 * The GLSL text of one stage of a program.
 *
 * @param stage such as {@code VERTEX_SHADER}
 * @param name what an error calls it
 * @param text the source, with its {@code #version} line
 */
public record ShaderSource(ShaderType stage, String name, String text) {
  /**
   * Takes the text without a byte-order mark, which GLSL compilers refuse.
   *
   * @param stage such as {@code VERTEX_SHADER}
   * @param name what an error calls it
   * @param text the source
   */
  public ShaderSource {
    text = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /**
   * Makes the source of a vertex shader.
   *
   * @param text GLSL
   * @return the source
   */
  public static ShaderSource vertex(String text) {
    return new ShaderSource(ShaderType.VERTEX_SHADER, "the vertex shader", text);
  }

  /**
   * Makes the source of a geometry shader.
   *
   * @param text GLSL
   * @return the source
   */
  public static ShaderSource geometry(String text) {
    return new ShaderSource(ShaderType.GEOMETRY_SHADER, "the geometry shader", text);
  }

  /**
   * Makes the source of a fragment shader.
   *
   * @param text GLSL
   * @return the source
   */
  public static ShaderSource fragment(String text) {
    return new ShaderSource(ShaderType.FRAGMENT_SHADER, "the fragment shader", text);
  }

  /**
   * Makes the source of a compute shader.
   *
   * @param text GLSL
   * @return the source
   */
  public static ShaderSource compute(String text) {
    return new ShaderSource(ShaderType.COMPUTE_SHADER, "the compute shader", text);
  }

  /**
   * Reads a UTF-8 file, whose name gives the stage.
   *
   * @param file ends in {@code .vert}, {@code .tesc}, {@code .tese}, {@code .geom}, {@code .frag}
   *     or {@code .comp}, which {@code .glsl} may follow
   * @return the source, named after the file
   * @throws IOException if it cannot be read
   */
  public static ShaderSource read(Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.glsl$", "");
    ShaderType stage =
        switch (name.substring(name.lastIndexOf('.') + 1)) {
          case "vert" -> ShaderType.VERTEX_SHADER;
          case "tesc" -> ShaderType.TESS_CONTROL_SHADER;
          case "tese" -> ShaderType.TESS_EVALUATION_SHADER;
          case "geom" -> ShaderType.GEOMETRY_SHADER;
          case "frag" -> ShaderType.FRAGMENT_SHADER;
          case "comp" -> ShaderType.COMPUTE_SHADER;
          default ->
              throw new IllegalArgumentException(
                  file + " names no stage: end it in .vert, .tesc, .tese, .geom, .frag or .comp");
        };
    try {
      return new ShaderSource(stage, file.toString(), Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8 text", e);
    }
  }
}
