package pack.stages.bindings.scrape;

import java.util.function.Consumer;
import pack.stages.bindings.model.CType;

/** Names in the log each item that does not reach the model. */
final class Omissions {
  private final Consumer<String> notes;

  Omissions(Consumer<String> notes) {
    this.notes = notes;
  }

  /** Reads one item, or says why not. */
  void attempt(Element element, String name, Runnable read) {
    try {
      read.run();
    } catch (Unreadable e) {
      String what = name.isEmpty() ? "a <" + element.tag() + ">" : name;
      notes.accept(
          element.place().withoutColumn() + ": " + what + " is left out: " + e.getMessage());
    }
  }

  void note(String text) {
    notes.accept(text);
  }

  static String identifier(String name) {
    if (!CType.isIdentifier(name)) {
      throw new Unreadable("its name is not a C identifier");
    }
    return name;
  }
}
