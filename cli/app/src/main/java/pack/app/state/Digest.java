package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The first 128 bits of a SHA-256. */
public record Digest(long high, long low) {
  private static final ThreadLocal<MessageDigest> SHA = ThreadLocal.withInitial(Digest::sha256);

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Digest of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Digest of(byte[] bytes) {
    SHA.get().reset();
    return from(SHA.get().digest(bytes));
  }

  /** Hashes a file that is expected to have this size. */
  static Digest of(Path file, long size) throws IOException {
    MessageDigest sha = SHA.get();
    sha.reset();
    byte[] buffer = new byte[Math.clamp(size, 512, 1 << 16)];
    try (var in = new FileInputStream(file.toFile())) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        sha.update(buffer, 0, count);
      }
    }
    return from(sha.digest());
  }

  private static Digest from(byte[] hash) {
    var bytes = ByteBuffer.wrap(hash);
    return new Digest(bytes.getLong(), bytes.getLong());
  }

  public boolean isSame(Digest other) {
    return high == other.high && low == other.low;
  }

  public String hex() {
    return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
  }
}
