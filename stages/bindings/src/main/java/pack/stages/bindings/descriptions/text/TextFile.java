package pack.stages.bindings.descriptions.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.api.PackException;

/** Reads a file of text. */
public final class TextFile {
  private TextFile() {}

  /**
   * The text, without a byte-order mark.
   *
   * @throws PackException if it is not UTF-8
   */
  public static String read(Path file, String shown) throws IOException {
    try {
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new PackException(shown + ": the file is not UTF-8 text. Save it as UTF-8.", e);
    }
  }
}
