package pack.support;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip file whose bytes depend only on the names, order and contents of its entries. */
public final class ReproducibleZip extends ZipOutputStream {
  /** Zip times have no zone, so a local time gives the same bytes everywhere. */
  private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

  public ReproducibleZip(Path target) throws IOException {
    super(new BufferedOutputStream(Files.newOutputStream(target)));
  }

  /** Starts an entry, which holds what is written next. A folder's name ends in a slash. */
  public void begin(String name) throws IOException {
    var entry = new ZipEntry(name);
    entry.setTimeLocal(TIME);
    putNextEntry(entry);
  }
}
