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
    var out = new Out().text(key);
    write(entry.outputs(), out);
    Result result = entry.result();
    out.text(result.lines()).number(result.tests().size());
    for (TestResult test : result.tests()) {
      out.text(test.name()).text(test.platform()).text(test.status().name()).wide(test.ms());
      out.text(test.reason()).text(test.output()).text(test.diff());
      out.text(test.standing().name()).text(test.rerun());
    }
    out.number(result.reads().size());
    for (var read : result.reads().entrySet()) {
      out.text(read.getKey()).text(read.getValue());
    }
    out.number(entry.earlier().size());
    for (List<String> list : entry.earlier()) {
      out.number(list.size());
      list.forEach(out::text);
    }
    byte[] body = out.done();
    return ByteBuffer.allocate(body.length + SEAL).put(body).put(seal(body)).array();
  }

  private static void write(SortedMap<String, Item> items, Out out) {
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
      var in = ByteBuffer.wrap(body);
      if (Arrays.equals(bytes, body.length, bytes.length, seal(body), 0, SEAL)
          && text(in).equals(key)) {
        return read(in);
      }
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException _) {
      throw new Damage("an entry that pack did not write");
    }
    throw new Damage("an entry that is damaged, or is of another task");
  }

  private static Entry read(ByteBuffer in) {
    SortedMap<String, Item> outputs = items(in, 0);
    String lines = text(in);
    var tests = new ArrayList<TestResult>();
    for (int left = in.getInt(); left > 0; left--) {
      tests.add(
          TestResult.of(text(in), text(in), TestResult.Status.valueOf(text(in)))
              .withMs(in.getLong())
              .withReason(text(in))
              .withOutput(text(in))
              .withDiff(text(in))
              .withStanding(TestResult.Standing.valueOf(text(in)))
              .withRerun(text(in)));
    }
    var reads = new TreeMap<String, String>();
    for (int left = in.getInt(); left > 0; left--) {
      reads.put(text(in), text(in));
    }
    var earlier = new ArrayList<List<String>>();
    for (int lists = in.getInt(); lists > 0; lists--) {
      var list = new ArrayList<String>();
      for (int left = in.getInt(); left > 0; left--) {
        list.add(text(in));
      }
      earlier.add(list);
    }
    return new Entry(outputs, new Result(lines, tests, reads), earlier);
  }

  private static SortedMap<String, Item> items(ByteBuffer in, int depth) {
    var items = new TreeMap<String, Item>();
    for (int left = in.getInt(); left > 0; left--) {
      String name = text(in);
      int kind = depth < DEEPEST ? in.getInt() : -1;
      items.put(
          name,
          switch (kind) {
            case FILE, PROGRAM -> new Item.File(blob(text(in), in.getLong()), kind == PROGRAM);
            case LINK -> new Item.Link(text(in));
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

  private static String text(ByteBuffer in) {
    int length = in.getInt();
    int start = in.position();
    in.position(start + length);
    return new String(in.array(), in.arrayOffset() + start, length, UTF_8);
  }

  private static byte[] seal(byte[] body) {
    return Blob.hash(body).getBytes(UTF_8);
  }

  private static final class Out {
    private ByteBuffer buffer = ByteBuffer.allocate(512);

    private ByteBuffer room(int more) {
      if (buffer.remaining() < more) {
        buffer = ByteBuffer.allocate(2 * (buffer.position() + more)).put(buffer.flip());
      }
      return buffer;
    }

    Out number(int value) {
      room(Integer.BYTES).putInt(value);
      return this;
    }

    Out wide(long value) {
      room(Long.BYTES).putLong(value);
      return this;
    }

    Out text(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      number(bytes.length).room(bytes.length).put(bytes);
      return this;
    }

    byte[] done() {
      return Arrays.copyOf(buffer.array(), buffer.position());
    }
  }
}
