package pack.app.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.host.Host;

/**
 * A folder of reports, in which users may keep files of their own. pack knows its files by how they
 * begin, so it needs no state for that. Anything else under a name that it needs is renamed.
 */
public final class LogsFolder {
  /** What goes into a file. */
  public interface Content {
    void write(OutputStream out) throws IOException;
  }

  /** A file of pack's, with the texts of which its first bytes hold one. */
  public record Name(String path, List<String> marks) {
    public Name(String path, String... marks) {
      this(path, List.of(marks));
    }
  }

  public static final Name LOG = new Name("LastPack.log", "Executing selected stages:\n");
  public static final Name TIMED = new Name("LastPack.timed.log", " Started at ");
  public static final Name JSON = new Name("report.json", "\"version\" : 1,\n  \"status\" : ");
  public static final Name UNFINISHED_JSON =
      new Name(JSON.path, "\n  \"status\" : \"interrupted\"");
  public static final Name HTML = new Name("report.html", "<title>pack report");
  public static final Name TRACE =
      new Name(
          "trace.json",
          "{\"traceEvents\":[]}",
          "{\"traceEvents\":[{\"name\":\"thread_name\",\"ph\":\"M\",\"pid\":1,");

  private static final int HEAD_BYTES = 2048;

  private final Path folder;
  private final List<String> notes = new ArrayList<>();

  public LogsFolder(Path folder) {
    this.folder = folder;
  }

  public Path resolve(String path) {
    return folder.resolve(path);
  }

  /** What has been renamed since the last call, in sentences. */
  public List<String> takeNotes() {
    List<String> taken = List.copyOf(notes);
    notes.clear();
    return taken;
  }

  /** Whether pack wrote what is there. An empty file, as a crash leaves one, counts as pack's. */
  public boolean has(Name name) throws IOException {
    Path file = resolve(name.path);
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return false;
    }
    String head = head(file);
    for (String mark : name.marks) {
      if (head.contains(mark)) {
        return true;
      }
    }
    return head.isEmpty();
  }

  static String head(Path file) throws IOException {
    try (var in = new FileInputStream(file.toFile())) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8);
    }
  }

  public void remove(Name name) throws IOException {
    if (has(name)) {
      Files.delete(resolve(name.path));
    }
  }

  /** Makes a name safe to write to, and returns its path. */
  public Path claim(Name name) throws IOException {
    Path file = resolve(name.path);
    if (!Files.exists(file, NOFOLLOW_LINKS)) {
      Path parent = requireNonNull(file.getParent());
      if (!Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
    } else if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      throw new IOException(file + " is a folder. Move it away.");
    } else if (!has(name)) {
      Path kept = resolve(name.path + ".kept");
      for (int n = 2; Files.exists(kept, NOFOLLOW_LINKS); n++) {
        kept = resolve(name.path + ".kept-" + n);
      }
      Files.move(file, kept);
      notes.add("pack did not write " + file + ", so it is now " + kept.getFileName());
    }
    return file;
  }

  /** Replaces a file in one step, so that no reader sees a part of it. */
  public void write(Name name, Content content) throws IOException {
    try {
      Path file = claim(name);
      Path fresh = file.resolveSibling(Layout.ASIDE + file.getFileName());
      try {
        try (var out = new BufferedOutputStream(Files.newOutputStream(fresh), 1 << 16)) {
          content.write(out);
        }
        Host.current().rename(fresh, file);
      } catch (IOException e) {
        Files.deleteIfExists(fresh);
        throw e;
      }
    } catch (IOException e) {
      throw new IOException(
          "cannot write " + folder.getFileName() + "/" + name.path + ": " + Troubles.describe(e),
          e);
    }
  }
}
