package pack.stages.bindings.scrape;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;

/** Names in the log each item that does not reach the model. */
final class Omissions {
  /** A struct's name becomes that of a file, which may have 255 bytes. */
  private static final int LONGEST_NAME = 200;

  private final Consumer<String> notes;
  private final Set<String> leftOut = new HashSet<>();

  Omissions(Consumer<String> notes) {
    this.notes = notes;
  }

  /** Reads one item, or says why not. */
  void attempt(Element element, String name, Runnable read) {
    try {
      read.run();
    } catch (Unreadable e) {
      leftOut.add(name);
      String what = name.isEmpty() ? "a <" + element.tag() + ">" : name;
      notes.accept(
          element.place().withoutColumn() + ": " + what + " is left out: " + e.getMessage());
    }
  }

  /** Names what a version or an extension lists and nothing defines. */
  void checkDefined(Registry registry) {
    var defined = new HashSet<>(leftOut);
    registry.commands().forEach(command -> defined.add(command.name()));
    registry.enumerants().forEach(item -> defined.add(item.name()));
    registry.features().forEach(feature -> check(feature.name(), feature.requires(), defined));
    for (Extension extension : registry.extensions()) {
      if (!extension.isDisabled()) {
        check(extension.name(), extension.requires(), defined);
      }
    }
  }

  private void check(String provider, List<Names> requires, Set<String> defined) {
    for (Names list : requires) {
      for (List<String> names : List.of(list.commands(), list.enumerants())) {
        for (String name : names) {
          if (defined.add(name)) {
            note(name + " is left out: " + provider + " lists it, but nothing defines it");
          }
        }
      }
    }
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
