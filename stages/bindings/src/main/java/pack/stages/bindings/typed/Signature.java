package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.stages.bindings.model.Function;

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
  record Result(Optional<Type> returned, String record, boolean borrowed) {
    static final Result OUTS = new Result(Optional.empty(), "", false);
  }

  /** What a table may add to a method; see {@link Tables.Method}. Empty text stands for none. */
  record Extras(boolean internal, boolean instance, String doc, String first, String then) {
    static final Extras NONE = new Extras(false, false, "", "", "");
  }

  boolean isStatic() {
    return !extras.instance() && !has(Slot.Receiver.class);
  }

  <S extends Slot> List<S> all(Class<S> sort) {
    var found = new ArrayList<S>();
    for (Slot slot : slots) {
      if (sort.isInstance(slot)) {
        found.add(sort.cast(slot));
      }
    }
    return found;
  }

  boolean has(Class<? extends Slot> sort) {
    return !all(sort).isEmpty();
  }
}
