package pack.app.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import pack.app.state.Digest;
import pack.support.Checksum;

/**
 * The content of a file.
 *
 * @param hash its SHA-256, in lower-case hex
 */
record Blob(String hash, long size) {
  static Blob of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return pour(in, OutputStream.nullOutputStream(), Files.size(file));
    }
  }

  static String hash(byte[] bytes) {
    return Digest.of(bytes).hex();
  }

  /** What a {@link Shelf} calls it. */
  String name() {
    return "cas/" + hash;
  }

  /**
   * Copies a stream that should be this content.
   *
   * @throws Damage if it was not
   */
  void copy(InputStream in, OutputStream out) throws IOException {
    Blob found = pour(in, out, size);
    if (found.size != size || !found.hash.equals(hash)) {
      throw new Damage("a file that does not match its hash");
    }
  }

  /** Stops soon after the expected size, so that a stream with no end cannot fill the disk. */
  private static Blob pour(InputStream in, OutputStream out, long expected) throws IOException {
    MessageDigest sha = Checksum.SHA256.start();
    byte[] buffer = new byte[Math.clamp(expected, 512, 1 << 16)];
    long size = 0;
    for (int count; size <= expected && (count = in.read(buffer)) >= 0; size += count) {
      sha.update(buffer, 0, count);
      out.write(buffer, 0, count);
    }
    return new Blob(HexFormat.of().formatHex(sha.digest()), size);
  }
}
