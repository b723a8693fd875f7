package pack.api;

/**
 * A step's lines. The runner adds the prefix, and splits text that has several lines. All but
 * {@link #progress} go to LastPack.log and are replayed while the task is up to date, so they must
 * depend on the inputs alone: no times, attempts or absolute paths. Any thread may write.
 */
public interface Log {
  void line(String text);

  /** Something worth knowing that the user cannot or need not mend. */
  void note(String text);

  /** Something that the user can mend. Under {@code --strict} it fails the step. */
  void warning(String text);

  /** A cause of failure. The action still has to return a failed {@link Outcome}. */
  void error(String text);

  /** A line for the console and the timed log only. */
  void progress(String text);
}
