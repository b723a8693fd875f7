package pack.support;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.stream.Collectors;
import pack.api.Folders;
import pack.api.PackException;

/** A user's file of UTF-8 text, which reads the same whichever editor saved it. */
public final class TextFile {
  private static final String MARK = "\uFEFF";

  private TextFile() {}

  /**
   * The text, without a byte-order mark and with Unix line ends.
   *
   * @param shown the file's name in messages
   * @throws PackException if it is not UTF-8
   */
  public static String read(Path file, String shown) throws IOException {
    return readKeepingLineEnds(file, shown).replace("\r\n", "\n");
  }

  /** Reads a file whose path is absolute, or relative to the pipeline file. */
  public static String read(Path file, Folders folders) throws IOException {
    return read(folders.root().resolve(file), folders.show(file));
  }

  /** Reads a file that is to be copied with small changes. */
  public static String readKeepingLineEnds(Path file, String shown) throws IOException {
    try {
      return withoutMark(Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new PackException(shown + ": the file is not UTF-8 text. Save it as UTF-8.", e);
    }
  }

  /** Takes the byte-order mark off text that was read in another way. */
  public static String withoutMark(String text) {
    return text.startsWith(MARK) ? text.substring(1) : text;
  }

  /** Writes lines with Unix line ends, whatever the system's are. */
  public static void write(Path file, Collection<String> lines) throws IOException {
    Files.writeString(file, lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
  }

  /** Replaces a file's text in one move, and keeps its byte-order mark and its kind of line end. */
  public static void rewrite(Path file, String text) throws IOException {
    Path real = file.toRealPath();
    String old = Files.readString(real);
    String lines = old.contains("\r\n") ? text.replace("\n", "\r\n") : text;
    Path fresh = real.resolveSibling(real.getFileName() + ".new");
    Files.writeString(fresh, old.startsWith(MARK) ? MARK + lines : lines);
    Files.move(fresh, real, StandardCopyOption.ATOMIC_MOVE);
  }
}
