package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import pack.api.TestResult;
import pack.app.host.Stat;

/** The fields of a journal entry. These use plain arrays, which cost the least in a cold JVM. */
public final class Bytes {
  private Bytes() {}

  /** The number at a place in an array. */
  public static int number(byte[] bytes, int at) {
    return bytes[at] << 24
        | (bytes[at + 1] & 0xff) << 16
        | (bytes[at + 2] & 0xff) << 8
        | (bytes[at + 3] & 0xff);
  }

  /** Adds fields. */
  public static final class Writer {
    private byte[] bytes = new byte[128];
    private int at;

    private void room(int more) {
      if (bytes.length - at < more) {
        bytes = Arrays.copyOf(bytes, 2 * (at + more));
      }
    }

    /** Adds a number below 128. */
    public Writer small(int value) {
      room(1);
      bytes[at++] = (byte) value;
      return this;
    }

    public Writer number(int value) {
      room(Integer.BYTES);
      bytes[at] = (byte) (value >> 24);
      bytes[at + 1] = (byte) (value >> 16);
      bytes[at + 2] = (byte) (value >> 8);
      bytes[at + 3] = (byte) value;
      at += Integer.BYTES;
      return this;
    }

    public Writer wide(long value) {
      return number((int) (value >> 32)).number((int) value);
    }

    public Writer digest(Digest digest) {
      return wide(digest.a()).wide(digest.b()).wide(digest.c()).wide(digest.d());
    }

    public Writer stat(Stat stat) {
      return number(stat.mode())
          .wide(stat.size())
          .wide(stat.modified())
          .wide(stat.changed())
          .wide(stat.inode());
    }

    public Writer text(String text) {
      return bytes(text.getBytes(UTF_8));
    }

    public Writer bytes(byte[] own) {
      return number(own.length).copy(own, 0, own.length);
    }

    /** Adds fields that were written earlier. */
    public Writer copy(byte[] from, int start, int length) {
      room(length);
      System.arraycopy(from, start, bytes, at, length);
      at += length;
      return this;
    }

    public Writer texts(Collection<String> texts) {
      number(texts.size());
      for (String text : texts) {
        text(text);
      }
      return this;
    }

    public Writer tests(List<TestResult> tests) {
      number(tests.size());
      for (TestResult test : tests) {
        text(test.name()).text(test.platform()).text(test.status().name()).wide(test.ms());
        text(test.reason()).text(test.output()).text(test.diff());
        text(test.standing().name()).text(test.rerun());
      }
      return this;
    }

    public ByteBuffer done() {
      return ByteBuffer.wrap(bytes, 0, at);
    }
  }

  /** Takes them in the same order. */
  public static final class Reader {
    private final byte[] bytes;
    private int at;

    public Reader(ByteBuffer entry) {
      this(entry.array(), entry.arrayOffset());
    }

    public Reader(byte[] bytes, int at) {
      this.bytes = bytes;
      this.at = at;
    }

    /** Passes over a number of bytes, and gives a reader of them. */
    public Reader part(int count) {
      at += count;
      return new Reader(bytes, at - count);
    }

    /** Passes over a number of bytes. */
    public void skip(int count) {
      at += count;
    }

    public int small() {
      return bytes[at++];
    }

    public int number() {
      at += Integer.BYTES;
      return Bytes.number(bytes, at - Integer.BYTES);
    }

    public long wide() {
      return (long) number() << 32 | (number() & 0xffffffffL);
    }

    public Digest digest() {
      return new Digest(wide(), wide(), wide(), wide());
    }

    public Stat stat() {
      return new Stat(number(), wide(), wide(), wide(), wide(), 0);
    }

    public String text() {
      int length = number();
      at += length;
      return length == 0 ? "" : new String(bytes, at - length, length, UTF_8);
    }

    public byte[] bytes() {
      int length = number();
      at += length;
      return Arrays.copyOfRange(bytes, at - length, at);
    }

    public List<TestResult> tests() {
      var tests = new ArrayList<TestResult>();
      for (int left = number(); left > 0; left--) {
        tests.add(
            new TestResult(
                text(),
                text(),
                TestResult.Status.valueOf(text()),
                wide(),
                text(),
                text(),
                text(),
                TestResult.Standing.valueOf(text()),
                text()));
      }
      return tests;
    }

    public List<String> texts() {
      var texts = new ArrayList<String>();
      for (int left = number(); left > 0; left--) {
        texts.add(text());
      }
      return texts;
    }
  }
}
