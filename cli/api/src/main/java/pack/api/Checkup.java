package pack.api;

import java.io.IOException;
import java.util.List;

/** A part of {@code pack doctor}. */
public interface Checkup {
  List<Finding> check(Workspace workspace) throws IOException, InterruptedException;

  /** One line of the doctor's report. The text of a problem says what to do. */
  record Finding(Level level, String subject, String text) {}

  /** Only a {@code PROBLEM}, which would fail a run of this pipeline, makes the exit code 1. */
  enum Level {
    OK,
    NOTE,
    PROBLEM
  }
}
