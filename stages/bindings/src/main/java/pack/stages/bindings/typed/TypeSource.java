package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import pack.stages.bindings.source.Code;

/** A type of the typed layer, whose members may also go into a hand-written one. */
final class TypeSource {
  private final String head;
  private final List<String> members = new ArrayList<>();

  private boolean usesRawLayer;

  /** {@code head} is the comment and the declaration, up to the brace. */
  TypeSource(String head) {
    this.head = head;
  }

  /** Says that it is more than a record around a number: it has methods, a handle or a struct. */
  TypeSource usingRawLayer() {
    usesRawLayer = true;
    return this;
  }

  boolean usesRawLayer() {
    return usesRawLayer;
  }

  /** Adds members, which start with an empty line. */
  TypeSource add(String text) {
    members.add(text);
    return this;
  }

  String members() {
    return String.join("", members).stripLeading();
  }

  String whole() {
    return head + " {\n" + Code.indent(members(), 2) + "}\n";
  }
}
