package pack.app.state;

import java.io.IOException;
import java.util.Optional;

/** What the logs are written from. */
public interface Archive {
  /** The text of kept lines; empty if their file is missing or damaged. */
  Optional<String> text(Lines lines);

  /** Whether the file with this key holds this text already. */
  boolean holds(String key, String text) throws IOException;

  /**
   * The whole log, for a run that only repeats the report of an earlier one. The stages' own logs
   * are then as that one left them.
   */
  default Optional<byte[]> log() {
    return Optional.empty();
  }
}
