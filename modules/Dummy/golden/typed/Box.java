package pack.dummy.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import pack.dummy.DUM;
import pack.dummy.DUMFunctions;
import pack.dummy.dumWatchBox_callback;

/** A box. This class is written by hand around its generated members. */
public class Box extends Handle implements AutoCloseable {
  Box(DUMFunctions functions, MemorySegment pointer, boolean owned) {
    super(functions, pointer, owned);
  }

  /** A view of a raw handle, which does not own it. */
  public static Box borrow(DUMFunctions functions, MemorySegment pointer) {
    return new Box(functions, pointer, false);
  }

  /** Takes over one reference to a raw handle, which {@link #close} will release. */
  public static Box adopt(DUMFunctions functions, MemorySegment pointer) {
    return new Box(functions, pointer, true);
  }

  /** Another reference to the same object, which is closed on its own. */
  public Box retain() {
    Errors.check("dumRetainBox", functions.dumRetainBox(segment()));
    return new Box(functions, pointer, true);
  }

  /** Releases this reference. It does nothing if that is borrowed, or closed already. */
  @Override
  public void close() {
    if (disown()) {
      Errors.check("dumReleaseBox", functions.dumReleaseBox(pointer));
    }
  }

  /** Calls {@link DUM#dumCreateBox}. */
  // describes dumCreateBox
  public static Box create(String name, Shape shape, BoxFlags flags) {
    var functions = DUM.functions();
    try (Frame frame = Frame.open()) {
      MemorySegment namePtr = frame.text(name);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment raw = DUM.dumCreateBox(namePtr, shape.value(), flags.value(), status);
      Errors.check("dumCreateBox", status.get(ValueLayout.JAVA_INT, 0));
      return new Box(functions, raw, true);
    }
  }

  /** Adds to its weight. Calls {@link DUM#dumFillBox}. */
  public void fill(float... weights) {
    try (Frame frame = Frame.open()) {
      MemorySegment weightsPtr = frame.copyOf(MemorySegment.ofArray(weights));
      Errors.check("dumFillBox", functions.dumFillBox(segment(), weights.length, weightsPtr));
    }
  }

  /** Calls {@link DUM#dumLabelBox}. {@code label} must be native memory that outlives the driver's use of it. */
  // describes dumLabelBox
  public void label(MemorySegment label) {
    Frame.checkNative("dumLabelBox", label);
    Errors.check("dumLabelBox", functions.dumLabelBox(segment(), label));
  }

  /** Calls {@link DUM#dumWatchBox}. */
  // describes dumWatchBox
  public void watch(Watcher watcher) {
    MemorySegment key =
        Callbacks.add(watcher, true, (dumWatchBox_callback) (a0, a1) -> watcher.call(new Box(functions, a0, false)));
    try {
      Errors.check("dumWatchBox", functions.dumWatchBox(segment(), Upcalls.Of_dumWatchBox_callback.POINTER, key));
    } catch (RuntimeException e) {
      Callbacks.remove(key);
      throw e;
    }
  }

  /** Calls {@link DUM#dumPaintBoxEXT}. */
  // describes dumPaintBoxEXT
  public void paint(float[] color) {
    try (Frame frame = Frame.open()) {
      Frame.checkLength("color", color.length, 3);
      MemorySegment colorPtr = frame.copyOf(MemorySegment.ofArray(color));
      Errors.check("dumPaintBoxEXT", functions.dumPaintBoxEXT(segment(), colorPtr));
    }
  }

  /** Calls {@link DUM#dumListBoxes}. */
  // describes dumListBoxes
  public static List<Box> all(long... properties) {
    var functions = DUM.functions();
    try (Frame frame = Frame.open()) {
      MemorySegment propertiesPtr = frame.terminated(properties);
      MemorySegment found = frame.zeros(Long.BYTES);
      int code = DUM.dumListBoxes(propertiesPtr, 0, MemorySegment.NULL, found);
      if (code == DUM.DUM_INVALID_BOX) {
        return List.of();
      }
      Errors.check("dumListBoxes", code);
      int room = found.get(ValueLayout.JAVA_INT, 0);
      MemorySegment out = frame.zeros((long) room * Long.BYTES);
      if (room > 0) {
        Errors.check("dumListBoxes", DUM.dumListBoxes(propertiesPtr, room, out, MemorySegment.NULL));
      }
      var items = new ArrayList<Box>();
      for (long at = 0; at < out.byteSize(); at += Long.BYTES) {
        items.add(new Box(functions, out.get(ValueLayout.ADDRESS, at), false));
      }
      return List.copyOf(items);
    }
  }

  /** Calls {@link DUM#dumCreateBox}. {@code name} may be null. */
  // describes dumCreateBox
  public Crate crate(String name) {
    float own = weight();
    try (Frame frame = Frame.open()) {
      MemorySegment namePtr = name == null ? MemorySegment.NULL : frame.text(name);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment raw = functions.dumCreateBox(namePtr, DUM.DUM_SHAPE_CUBE, 0, status);
      Errors.check("dumCreateBox", status.get(ValueLayout.JAVA_INT, 0));
      Crate result = new Crate(functions, raw, true);
      result.fill(own);
      return result;
    }
  }

  /** Calls {@link DUM#dumLabelBox}. {@code address} is an offset in the bound buffer. */
  void labelAt(long address) {
    Errors.check("dumLabelBox", functions.dumLabelBox(segment(), MemorySegment.ofAddress(address)));
  }

  /** Calls {@link DUM#dumWatchBox}. {@code action} may be null. */
  // describes dumWatchBox
  public void watchAlways(Runnable action) {
    MemorySegment key =
        action == null ? MemorySegment.NULL : Callbacks.add(action, false, (dumWatchBox_callback) (a0, a1) -> action.run());
    try {
      Errors.check("dumWatchBox", functions.dumWatchBox(segment(), action == null ? MemorySegment.NULL : Upcalls.Of_dumWatchBox_callback.POINTER, key));
    } catch (RuntimeException e) {
      Callbacks.remove(key);
      throw e;
    }
  }

  /** Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_NAME}. */
  // describes DUM_BOX_NAME
  public String name() {
    try (Frame frame = Frame.open()) {
      MemorySegment found = frame.zeros(Long.BYTES);
      Errors.check("dumGetBoxInfo", "DUM_BOX_NAME", functions.dumGetBoxInfo(segment(), DUM.DUM_BOX_NAME, 0, MemorySegment.NULL, found));
      long room = found.get(ValueLayout.JAVA_LONG, 0);
      MemorySegment out = frame.zeros(room);
      if (room > 0) {
        Errors.check("dumGetBoxInfo", "DUM_BOX_NAME", functions.dumGetBoxInfo(segment(), DUM.DUM_BOX_NAME, room, out, MemorySegment.NULL));
      }
      return Frame.string(out);
    }
  }

  /** Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_SHAPE}. */
  // describes DUM_BOX_SHAPE
  public Shape shape() {
    MemorySegment out = Frame.cell();
    Errors.check("dumGetBoxInfo", "DUM_BOX_SHAPE", functions.dumGetBoxInfo(segment(), DUM.DUM_BOX_SHAPE, Integer.BYTES, out, MemorySegment.NULL));
    return new Shape(out.get(ValueLayout.JAVA_INT, 0));
  }

  /** Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_WEIGHT}. */
  // describes DUM_BOX_WEIGHT
  public float weight() {
    MemorySegment out = Frame.cell();
    Errors.check("dumGetBoxInfo", "DUM_BOX_WEIGHT", functions.dumGetBoxInfo(segment(), DUM.DUM_BOX_WEIGHT, Float.BYTES, out, MemorySegment.NULL));
    return out.get(ValueLayout.JAVA_FLOAT, 0);
  }

  /** The bytes of any query, such as a vendor's. Calls {@link DUM#dumGetBoxInfo}. */
  public byte[] info(int query) {
    try (Frame frame = Frame.open()) {
      MemorySegment found = frame.zeros(Long.BYTES);
      Errors.check("dumGetBoxInfo", functions.dumGetBoxInfo(segment(), query, 0, MemorySegment.NULL, found));
      long room = found.get(ValueLayout.JAVA_LONG, 0);
      MemorySegment out = frame.zeros(room);
      if (room > 0) {
        Errors.check("dumGetBoxInfo", functions.dumGetBoxInfo(segment(), query, room, out, MemorySegment.NULL));
      }
      return out.toArray(ValueLayout.JAVA_BYTE);
    }
  }

  /** A closed cube. */
  public static Box cube(String name) {
    return create(name, Shape.CUBE, BoxFlags.NONE);
  }
}
