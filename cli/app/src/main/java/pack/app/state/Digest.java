package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;
import pack.support.Checksum;

/** A SHA-256. */
public record Digest(long a, long b, long c, long d) {
  /** Stands for content that is not known, and is the hash of nothing. */
  public static final Digest NONE = new Digest(0, 0, 0, 0);

  private static final ThreadLocal<MessageDigest> SHA =
      ThreadLocal.withInitial(Checksum.SHA256::start);

  public static Digest of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Digest of(byte[] bytes) {
    SHA.get().reset();
    return from(SHA.get().digest(bytes));
  }

  /** Hashes a file that is expected to have this size, unless it is told to stop first. */
  static Digest of(Path file, long size, BooleanSupplier stopped) throws IOException {
    MessageDigest sha = SHA.get();
    sha.reset();
    byte[] buffer = new byte[Math.clamp(size + 1, size == 0 ? 512 : 1, 1 << 16)];
    try (var in = new FileInputStream(file.toFile())) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        if (count == 1 << 16 && stopped.getAsBoolean()) {
          throw new InterruptedIOException("interrupted");
        }
        sha.update(buffer, 0, count);
        if (count == size && count < buffer.length) {
          break;
        }
      }
    }
    return from(sha.digest());
  }

  private static Digest from(byte[] hash) {
    var bytes = ByteBuffer.wrap(hash);
    return new Digest(bytes.getLong(), bytes.getLong(), bytes.getLong(), bytes.getLong());
  }

  /** Another digest, for the same content with the executable bit. */
  public Digest executable() {
    return new Digest(a, b, c, ~d);
  }

  /** As {@code equals}, which for a record is slow until it has been compiled. */
  public boolean isSame(Digest other) {
    return a == other.a && b == other.b && c == other.c && d == other.d;
  }

  public String hex() {
    HexFormat hex = HexFormat.of();
    return hex.toHexDigits(a) + hex.toHexDigits(b) + hex.toHexDigits(c) + hex.toHexDigits(d);
  }
}
