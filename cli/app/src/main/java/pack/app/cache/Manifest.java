package pack.app.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.TestResult;
import pack.app.state.Bytes;

/**
 * The bytes of an {@link Entry}. They hold its key and end in their own hash, since a server need
 * check nothing: one that is cut short, or is filed under another key, is refused.
 */
final class Manifest {
  static final int MOST_BYTES = 64 << 20;

  private static final int SEAL = 64;
  private static final int DEEPEST = 256;
  private static final int FILE = 0;
  private static final int PROGRAM = 1;
  private static final int LINK = 2;
  private static final int FOLDER = 3;

  private Manifest() {}

  static byte[] write(String key, Entry entry) {
    var out = new Bytes.Writer().text(key);
    write(entry.outputs(), out);
    Result result = entry.result();
    out.number(entry.shareable() ? 1 : 0).text(result.lines()).tests(result.tests());
    out.number(result.reads().size());
    for (var read : result.reads().entrySet()) {
      out.text(read.getKey()).text(read.getValue());
    }
    out.number(entry.earlier().size());
    for (List<String> list : entry.earlier()) {
      out.texts(list);
    }
    ByteBuffer written = out.done();
    byte[] body = new byte[written.remaining()];
    written.get(body);
    return ByteBuffer.allocate(body.length + SEAL).put(body).put(seal(body)).array();
  }

  private static void write(SortedMap<String, Item> items, Bytes.Writer out) {
    out.number(items.size());
    for (var item : items.entrySet()) {
      out.text(item.getKey());
      switch (item.getValue()) {
        case Item.File(Blob blob, boolean executable) ->
            out.number(executable ? PROGRAM : FILE).text(blob.hash()).wide(blob.size());
        case Item.Link link -> out.number(LINK).text(link.target());
        case Item.Folder folder -> write(folder.items(), out.number(FOLDER));
      }
    }
  }

  static Entry read(String key, byte[] bytes) throws Damage {
    byte[] body = Arrays.copyOf(bytes, Math.max(0, bytes.length - SEAL));
    try {
      var in = new Bytes.Reader(ByteBuffer.wrap(body));
      if (Arrays.equals(bytes, body.length, bytes.length, seal(body), 0, SEAL)
          && in.text().equals(key)) {
        return read(in);
      }
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException _) {
      throw new Damage("an entry that pack did not write");
    }
    throw new Damage("an entry that is damaged, or is of another task");
  }

  private static Entry read(Bytes.Reader in) {
    SortedMap<String, Item> outputs = items(in, 0);
    boolean shareable = in.number() == 1;
    String lines = in.text();
    List<TestResult> tests = in.tests();
    var reads = new TreeMap<String, String>();
    for (int left = in.number(); left > 0; left--) {
      reads.put(in.text(), in.text());
    }
    var earlier = new ArrayList<List<String>>();
    for (int lists = in.number(); lists > 0; lists--) {
      earlier.add(in.texts());
    }
    return new Entry(outputs, new Result(lines, tests, reads), earlier, shareable);
  }

  private static SortedMap<String, Item> items(Bytes.Reader in, int depth) {
    var items = new TreeMap<String, Item>();
    for (int left = in.number(); left > 0; left--) {
      String name = in.text();
      int kind = depth < DEEPEST ? in.number() : -1;
      items.put(
          name,
          switch (kind) {
            case FILE, PROGRAM -> new Item.File(blob(in.text(), in.wide()), kind == PROGRAM);
            case LINK -> new Item.Link(in.text());
            case FOLDER -> new Item.Folder(items(in, depth + 1));
            default -> throw new IllegalArgumentException();
          });
    }
    return items;
  }

  /** A hash becomes the name of a file, so it must be nothing else. */
  private static Blob blob(String hash, long size) {
    if (HexFormat.of().parseHex(hash).length != SEAL / 2 || size < 0) {
      throw new IllegalArgumentException();
    }
    return new Blob(hash, size);
  }

  private static byte[] seal(byte[] body) {
    return Blob.hash(body).getBytes(UTF_8);
  }
}
