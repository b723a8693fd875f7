package pack.stages.release;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.api.Folders;
import pack.api.PackException;

/** Users' text on its way in and out. */
public final class Text {
  private Text() {}

  /** Reads a UTF-8 file, less its byte-order mark and with Unix line ends. */
  public static String read(Path file, Folders folders) throws IOException {
    try {
      String text = Files.readString(folders.root().resolve(file)).replace("\r\n", "\n");
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new PackException(
          folders.show(file) + ": the file is not UTF-8 text. Save it as UTF-8.", e);
    }
  }

  /** Escapes text for HTML or XML, within an element or a double-quoted attribute. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** Such as {@code 1 page} or {@code 2 pages}. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
