package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.stages.bindings.model.CType;

/** Makes derived signatures pleasant to call. */
final class Forms {
  private Forms() {}

  /** Drops the length that comes out beside a text or list, and lets a last array be varargs. */
  static Signature tidy(Signature signature) {
    var slots = new ArrayList<>(signature.slots());
    for (int i = 1; i < slots.size(); i++) {
      if (slots.get(i - 1) instanceof Slot.Capacity capacity
          && slots.get(i) instanceof Slot.Out out
          && !out.type().isOpenEnded()) {
        slots.set(i, capacity.name().isEmpty() ? Slot.Constant.NULL : new Slot.Found());
      }
    }
    List<Slot> visible = slots.stream().filter(Forms::isParameter).toList();
    if (!visible.isEmpty()
        && visible.getLast() instanceof Slot.In in
        && in.type().isMany()
        && !(in.type().kind() instanceof Kind.Plain)) {
      var type = new Type(in.type().kind(), Type.Form.VARARGS, in.type().length(), false);
      slots.set(slots.indexOf(in), new Slot.In(type, in.name()));
    }
    return with(signature, signature.name(), slots);
  }

  /** {@code createBuffer} for {@code createBuffers}, and {@code getInteger} for {@code ...v}. */
  static Optional<Signature> single(Signature whole, Vocabulary vocabulary) {
    if (whole.slots().isEmpty() || whole.result().returned().isPresent()) {
      return Optional.empty();
    }
    var slots = new ArrayList<>(whole.slots());
    String name = whole.name();
    CType last = whole.command().params().getLast().type();
    if (slots.getLast() instanceof Slot.Out out
        && out.type().isMany()
        && name.endsWith("s")
        && !whole.has(Slot.Found.class)) {
      slots.replaceAll(slot -> slot instanceof Slot.Capacity ? new Slot.Constant("1") : slot);
      slots.set(slots.size() - 1, new Slot.Out(Type.one(out.type().kind()), "out"));
      return Optional.of(with(whole, name.replaceFirst("ies$", "y").replaceFirst("s$", ""), slots));
    }
    if (slots.getLast() instanceof Slot.In in
        && in.type().isMany()
        && !last.constant()
        && !whole.has(Slot.Count.class, Slot.Count::bytes)
        && name.matches("get.*v[A-Z]*")
        && whole.all(Slot.In.class).stream().filter(other -> other.type().isMany()).count() == 1) {
      slots.replaceAll(slot ->
          switch (slot) {
            case Slot.Count _ -> new Slot.Constant("1");
            case Slot.Out _ -> Slot.Constant.NULL;
            default -> slot;
          });
      slots.set(slots.size() - 1, new Slot.Out(Type.one(vocabulary.of(last.element())), "out"));
      return Optional.of(with(whole, name.replaceFirst("_?v([A-Z]*)$", "$1"), slots));
    }
    return Optional.empty();
  }

  static boolean isParameter(Slot slot) {
    return slot instanceof Slot.Named named && !named.name().isEmpty();
  }

  private static Signature with(Signature base, String name, List<Slot> slots) {
    return new Signature(
        name, base.command(), slots, base.result(), base.describes(), base.extras());
  }
}
