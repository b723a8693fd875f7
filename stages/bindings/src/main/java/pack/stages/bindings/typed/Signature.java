package pack.stages.bindings.typed;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.raw.Carrier;

/**
 * A typed method.
 *
 * @param slots one for each parameter of the command
 * @param describes the C name under which Descriptions finds its text
 */
record Signature(
    String name,
    Function command,
    List<Slot> slots,
    Result result,
    String describes,
    Extras extras) {

  /**
   * What the method returns.
   *
   * @param returned the type of the command's own result, if that is what it returns
   * @param record the record that joins several {@code out} slots, or empty
   * @param borrowed whether the objects in it come without a reference
   */
  record Result(Optional<Type> returned, String record, boolean borrowed) {}

  /** What a table may add to a method; see {@link Tables.Method}. Empty text stands for none. */
  record Extras(
      boolean internal, boolean instance, String doc, String first, String with, String then) {
    static Extras of(boolean internal, String doc, String first) {
      return new Extras(internal, false, doc, first, "", "");
    }
  }

  /** Where an argument lies during the call. */
  enum Storage {
    NONE,
    /** In the thread's one cell, which is quicker than a frame. */
    CELL,
    FRAME
  }

  boolean isStatic() {
    return !extras.instance() && !has(Slot.Receiver.class);
  }

  boolean isQuery() {
    return !describes.equals(command.name());
  }

  Storage storage(Slot slot) {
    return switch (slot) {
      case Slot.Receiver _ -> typeOf(slot).pointers() == 0 ? Storage.NONE : Storage.FRAME;
      case Slot.In in when !in.type().isScalar() -> Storage.FRAME;
      case Slot.In in when isByReference(in) ->
          has(Slot.Out.class)
                  || has(Slot.Callback.class)
                  || all(Slot.In.class).stream()
                      .takeWhile(other -> !other.equals(in))
                      .anyMatch(this::isByReference)
              ? Storage.FRAME
              : Storage.CELL;
      case Slot.Out out ->
          out.type().isScalar() && has(Slot.Capacity.class) && all(Slot.Out.class).size() == 1
              ? Storage.CELL
              : Storage.FRAME;
      case Slot.Memory memory -> memory.use() == Slot.Use.KEPT ? Storage.NONE : Storage.FRAME;
      case Slot.Status _ -> Storage.FRAME;
      default -> Storage.NONE;
    };
  }

  private boolean isByReference(Slot.In in) {
    return in.type().isScalar()
        && typeOf(in).pointers() > 0
        && !in.type().kind().equals(new Kind.Plain(Carrier.POINTER));
  }

  boolean needsFrame() {
    return takesObjects() || slots.stream().anyMatch(slot -> storage(slot) == Storage.FRAME);
  }

  boolean takesObjects() {
    return has(Slot.In.class, in -> in.type().kind() instanceof Kind.Reference);
  }

  /** Whether a parameter is a {@code size_t}, or several. */
  boolean isSize(Slot.In in) {
    return typeOf(in).name().equals("size_t")
        && in.type().kind().equals(new Kind.Plain(Carrier.LONG));
  }

  Kind.Origin origin() {
    return result.borrowed()
        ? Kind.Origin.BORROWED
        : isStatic() ? Kind.Origin.STATIC : Kind.Origin.RECEIVER;
  }

  /** The slot that a parameter of the method fills. */
  Slot slotOf(String parameter) {
    return slots.stream()
        .filter(slot -> slot instanceof Slot.Named named && named.name().equals(parameter))
        .findFirst()
        .orElseThrow();
  }

  /** The types of what the method gives: none for {@code void}, and several for a record. */
  List<Type> results() {
    return has(Slot.Out.class)
        ? all(Slot.Out.class).stream().map(Slot.Out::type).toList()
        : result.returned().stream().toList();
  }

  /** The C type of the parameter that a slot fills. */
  CType typeOf(Slot slot) {
    return paramOf(slot).type();
  }

  Param paramOf(Slot slot) {
    return command.params().get(slots.indexOf(slot));
  }

  <S extends Slot> List<S> all(Class<S> sort) {
    return slots.stream().filter(sort::isInstance).map(sort::cast).toList();
  }

  boolean has(Class<? extends Slot> sort) {
    return !all(sort).isEmpty();
  }

  <S extends Slot> boolean has(Class<S> sort, Predicate<S> test) {
    return all(sort).stream().anyMatch(test);
  }
}
