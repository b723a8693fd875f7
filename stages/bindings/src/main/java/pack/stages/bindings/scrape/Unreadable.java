package pack.stages.bindings.scrape;

/** C text that the model cannot hold. The item that has it is left out, with a note. */
final class Unreadable extends RuntimeException {
  Unreadable(String reason) {
    super(reason, null, false, false);
  }
}
