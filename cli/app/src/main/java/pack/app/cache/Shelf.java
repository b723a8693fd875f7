package pack.app.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Bytes by name, as Bazel's HTTP cache names them: {@code ac/KEY} and {@code cas/HASH}. */
interface Shelf {
  /** Writes the bytes that are to be put. If it throws, nothing is put. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Empty if nothing has that name. */
  Optional<InputStream> open(String name) throws IOException;

  /** Whether something has that name. Asking counts as using it. */
  boolean has(String name) throws IOException;

  void put(String name, long size, Content content) throws IOException;
}
