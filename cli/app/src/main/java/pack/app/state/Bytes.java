package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import pack.api.TestResult;

/** The fields of an entry of a journal or of the cache. */
public final class Bytes {
  private Bytes() {}

  public static final class Writer {
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    private ByteBuffer room(int more) {
      if (buffer.remaining() < more) {
        buffer = ByteBuffer.allocate(2 * (buffer.position() + more)).put(buffer.flip());
      }
      return buffer;
    }

    public Writer number(int value) {
      room(Integer.BYTES).putInt(value);
      return this;
    }

    public Writer wide(long value) {
      room(Long.BYTES).putLong(value);
      return this;
    }

    Writer digest(Digest digest) {
      return wide(digest.a()).wide(digest.b()).wide(digest.c()).wide(digest.d());
    }

    public Writer text(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      number(bytes.length).room(bytes.length).put(bytes);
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
      return buffer.flip();
    }
  }

  public static final class Reader {
    private final ByteBuffer buffer;

    public Reader(ByteBuffer entry) {
      buffer = entry.duplicate();
    }

    public int number() {
      return buffer.getInt();
    }

    public long wide() {
      return buffer.getLong();
    }

    Digest digest() {
      return new Digest(wide(), wide(), wide(), wide());
    }

    public List<String> texts() {
      var texts = new ArrayList<String>();
      for (int left = number(); left > 0; left--) {
        texts.add(text());
      }
      return texts;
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

    public String text() {
      int length = number();
      int start = buffer.position();
      buffer.position(start + length);
      return new String(buffer.array(), buffer.arrayOffset() + start, length, UTF_8);
    }
  }
}
