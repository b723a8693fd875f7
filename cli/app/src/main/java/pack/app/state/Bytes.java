package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The fields of a journal entry. */
final class Bytes {
  private Bytes() {}

  static final class Writer {
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    private ByteBuffer room(int more) {
      if (buffer.remaining() < more) {
        buffer = ByteBuffer.allocate(2 * (buffer.position() + more)).put(buffer.flip());
      }
      return buffer;
    }

    Writer number(int value) {
      room(Integer.BYTES).putInt(value);
      return this;
    }

    Writer wide(long value) {
      room(Long.BYTES).putLong(value);
      return this;
    }

    Writer digest(Digest digest) {
      return wide(digest.a()).wide(digest.b()).wide(digest.c()).wide(digest.d());
    }

    Writer text(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      number(bytes.length).room(bytes.length).put(bytes);
      return this;
    }

    Writer texts(Collection<String> texts) {
      number(texts.size());
      for (String text : texts) {
        text(text);
      }
      return this;
    }

    ByteBuffer done() {
      return buffer.flip();
    }
  }

  static final class Reader {
    private final ByteBuffer buffer;

    Reader(ByteBuffer entry) {
      buffer = entry.duplicate();
    }

    int number() {
      return buffer.getInt();
    }

    long wide() {
      return buffer.getLong();
    }

    Digest digest() {
      return new Digest(wide(), wide(), wide(), wide());
    }

    List<String> texts() {
      var texts = new ArrayList<String>();
      for (int left = number(); left > 0; left--) {
        texts.add(text());
      }
      return texts;
    }

    String text() {
      int length = number();
      int start = buffer.position();
      buffer.position(start + length);
      return new String(buffer.array(), buffer.arrayOffset() + start, length, UTF_8);
    }
  }
}
