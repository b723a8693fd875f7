package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Flaw;
import pack.stages.bindings.model.Registry;

/** Names in the log each item that does not reach the model. */
final class Omissions {
  /** A struct's name becomes that of a file, which may have 255 bytes. */
  private static final int LONGEST_NAME = 200;

  private final Consumer<String> notes;
  private final Set<String> leftOut = new HashSet<>();
  private final List<Flaw> flaws = new ArrayList<>();
  private final String registry;

  Omissions(String registry, Consumer<String> notes) {
    this.registry = registry;
    this.notes = notes;
  }

  /** Reads one item, or says why not. */
  void attempt(Element element, String name, Runnable read) {
    try {
      List<Element> hidden = element.all(Element.HIDDEN_NAME);
      if (!hidden.isEmpty()) {
        // Without that parameter or member, the rest would be read as a wrong declaration.
        throw new Unreadable(
            "it declares a name in the unknown element <" + hidden.getFirst().text() + ">");
      }
      read.run();
    } catch (Unreadable e) {
      leaveOut(element, name, String.valueOf(e.getMessage()));
    }
  }

  /** Names what the versions and extensions list and nothing defines. */
  void checkDefined(Element root, Registry read) {
    var defined = new HashSet<>(leftOut);
    read.names().forEach(defined::add);
    var providers = new ArrayList<>(root.all("feature"));
    providers.addAll(root.all("extensions", "extension"));
    providers.removeIf(provider -> provider.get("supported").equals("disabled"));
    for (Element provider : providers) {
      for (String tag : List.of("command", "enum")) {
        for (Element item : provider.all("require", tag)) {
          if (defined.add(item.get("name"))) {
            leaveOut(
                item, item.get("name"), provider.get("name") + " lists it, but nothing defines it");
          }
        }
      }
    }
  }

  private void leaveOut(Element element, String name, String reason) {
    leftOut.add(name);
    String what = name.isEmpty() ? "a <" + element.tag() + ">" : name;
    note(element.place().withoutColumn() + ": " + what + " is left out: " + reason);
    if (!element.tag().equals("type")) {
      Flaw.Kind kind = element.tag().equals("enum") ? Flaw.Kind.ENUMERANT : Flaw.Kind.COMMAND;
      flaws.add(new Flaw(registry, kind, what, element.line(), reason));
    }
  }

  /** One for each definition or mention of a command or enumerant that was left out. */
  List<Flaw> flaws() {
    return flaws;
  }

  void note(String text) {
    notes.accept(text);
  }

  static String identifier(String name) {
    if (!CType.isIdentifier(name)) {
      throw new Unreadable("its name is not a C identifier");
    } else if (name.length() > LONGEST_NAME) {
      throw new Unreadable("its name is longer than " + LONGEST_NAME + " characters");
    }
    return name;
  }
}
