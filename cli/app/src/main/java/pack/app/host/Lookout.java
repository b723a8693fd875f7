package pack.app.host;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the status of many files whose names are known in advance, following no link. */
public interface Lookout extends Closeable {
  /** The status of the file whose name stands at this place, or null if nothing is there. */
  @Nullable Stat at(int start, int length) throws IOException;

  @Override
  default void close() {}
}
