package pack.app.state;

/** A task's log lines as one text. A long text is kept on disk, so that the heap does not grow. */
public sealed interface Lines {
  Lines NONE = new Inline("");

  /** A short text. */
  record Inline(String text) implements Lines {}

  /** A file in the state folder. */
  record Filed(String name, Digest digest) implements Lines {}
}
