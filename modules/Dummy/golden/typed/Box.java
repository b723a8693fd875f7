package pack.dummy.typed;

import java.lang.foreign.Arena;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.dummy.*;

/** A box. This class is written by hand around its generated members. */
public class Box extends Handle implements AutoCloseable {
  Box(DUMFunctions functions, MemorySegment pointer, Life life, boolean owned) {
    super(functions, pointer, life, owned);
  }

  Box(DUMFunctions functions, MemorySegment pointer, boolean owned) {
    this(functions, pointer, owned ? Life.adopted() : Life.UNWATCHED, owned);
  }

  /**
   * {@return a view of a raw handle, which neither owns it nor knows when it is released}
   *
   * @param functions The commands of its implementation.
   * @param pointer The raw handle.
   */
  public static Box borrow(DUMFunctions functions, MemorySegment pointer) {
    return new Box(functions, pointer, false);
  }

  /**
   * {@return the owner of one reference to a raw handle, which {@link #close} will release}
   *
   * @param functions The commands of its implementation.
   * @param pointer The raw handle.
   */
  public static Box adopt(DUMFunctions functions, MemorySegment pointer) {
    return new Box(functions, pointer, true);
  }

  /**
   * {@return another reference to the same object, which is closed on its own}
   *
   * @throws IllegalStateException if this is closed
   */
  public Box retain() {
    beginUse();
    try {
      Life shared = life.retained(() -> Errors.check("dumRetainBox", functions.dumRetainBox(pointer)));
      return new Box(functions, pointer, shared, true);
    } finally {
      endUse();
    }
  }

  /** Releases this reference. It does nothing if that is borrowed, or closed already. */
  @Override
  public void close() {
    if (disown()) {
      life.close(() -> Errors.check("dumReleaseBox", functions.dumReleaseBox(pointer)));
    }
  }

  /**
   * Calls {@link DUM#dumCreateBox}.
   *
   * @param name Passed as {@code const char* name}.
   * @param shape Passed as {@code dum_shape shape}.
   * @param flags Passed as {@code dum_box_flags flags}.
   * @return the new {@code Box}, which the caller closes
   */
  // describes dumCreateBox name=name shape=shape flags=flags
  public static Box create(String name, Shape shape, BoxFlags flags) {
    var functions = DUM.functions();
    try (Frame frame = Frame.open()) {
      MemorySegment namePtr = frame.text(name);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment raw = DUM.dumCreateBox(namePtr, shape.value(), flags.value(), status);
      Errors.check("dumCreateBox", status.get(ValueLayout.JAVA_INT, 0));
      return new Box(functions, raw, Life.made(raw, Life.UNWATCHED), true);
    }
  }

  /**
   * Adds to its weight. Calls {@link DUM#dumFillBox}.
   *
   * @param weights Passed as {@code const float* weights}.
   * @throws IllegalStateException if an object is closed
   */
  public void fill(float... weights) {
    beginUse();
    try (Frame frame = Frame.open(this)) {
      MemorySegment weightsPtr = frame.copyOf(MemorySegment.ofArray(weights));
      Errors.check("dumFillBox", functions.dumFillBox(this.pointer, weights.length, weightsPtr));
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumLabelBox}.
   *
   * @param label Passed as {@code const dum_label* label}. It must be native memory, whose arena stays open while the driver uses it.
   * @throws IllegalArgumentException if an argument is not as described
   * @throws IllegalStateException if an object is closed
   */
  // describes dumLabelBox label=label
  public void label(MemorySegment label) {
    beginUse();
    try {
      Frame.checkNative("dumLabelBox", label);
      Errors.check("dumLabelBox", functions.dumLabelBox(this.pointer, label));
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumWatchBox}.
   *
   * @param watcher Passed as {@code dumWatchBox_callback pfn_notify}. It is called once.
   * @throws IllegalStateException if an object is closed
   */
  // describes dumWatchBox watcher=pfn_notify
  public void watch(Watcher watcher) {
    beginUse();
    try {
      MemorySegment key =
          Callbacks.add(watcher, true, (dumWatchBox_callback) (a0, a1) -> watcher.call(new Box(functions, a0, Life.of(a0), false)));
      try {
        Errors.check("dumWatchBox", functions.dumWatchBox(this.pointer, Upcalls.Of_dumWatchBox_callback.POINTER, key));
      } catch (RuntimeException e) {
        Callbacks.remove(key);
        throw e;
      }
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumPaintBoxEXT}.
   *
   * @param color Passed as {@code const float* color}. Its length is 3.
   * @throws IllegalArgumentException if an argument is not as described
   * @throws IllegalStateException if an object is closed
   */
  // describes dumPaintBoxEXT color=color
  public void paint(float[] color) {
    beginUse();
    try (Frame frame = Frame.open(this)) {
      Frame.checkLength("color", color.length, 3);
      MemorySegment colorPtr = frame.copyOf(MemorySegment.ofArray(color));
      Errors.check("dumPaintBoxEXT", functions.dumPaintBoxEXT(this.pointer, colorPtr));
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumListBoxes}.
   *
   * @param properties Passed as {@code const dum_bitfield* properties}. Leave out the closing zero.
   * @return the borrowed {@code Box} objects
   */
  // describes dumListBoxes properties=properties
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
        items.add(new Box(functions, out.get(ValueLayout.ADDRESS, at), Life.of(out.get(ValueLayout.ADDRESS, at)), false));
      }
      return List.copyOf(items);
    }
  }

  /**
   * Calls {@link DUM#dumCreateBox}.
   *
   * @param name Passed as {@code const char* name}. It may be null.
   * @return the new {@code Crate}, which the caller closes
   * @throws IllegalStateException if an object is closed
   */
  // describes dumCreateBox name=name
  public Crate crate(String name) {
    float own = weight();
    beginUse();
    try (Frame frame = Frame.open(this)) {
      MemorySegment namePtr = name == null ? MemorySegment.NULL : frame.text(name);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment raw = functions.dumCreateBox(namePtr, DUM.DUM_SHAPE_CUBE, 0, status);
      Errors.check("dumCreateBox", status.get(ValueLayout.JAVA_INT, 0));
      Crate result = new Crate(functions, raw, Life.made(raw, this.life), true);
      result.fill(own);
      return result;
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumLabelBox}.
   *
   * @param address Passed as {@code const dum_label* label}. It is an offset in the bound buffer.
   * @throws IllegalStateException if an object is closed
   */
  void labelAt(long address) {
    beginUse();
    try {
      Errors.check("dumLabelBox", functions.dumLabelBox(this.pointer, MemorySegment.ofAddress(address)));
    } finally {
      endUse();
    }
  }

  /**
   * Calls {@link DUM#dumWatchBox}.
   *
   * @param action Passed as {@code dumWatchBox_callback pfn_notify}. It may be called many times. It may be null.
   * @throws IllegalStateException if an object is closed
   */
  // describes dumWatchBox action=pfn_notify
  public void watchAlways(Runnable action) {
    beginUse();
    try {
      MemorySegment key =
          action == null ? MemorySegment.NULL : Callbacks.add(action, false, (dumWatchBox_callback) (a0, a1) -> action.run());
      try {
        Errors.check("dumWatchBox", functions.dumWatchBox(this.pointer, action == null ? MemorySegment.NULL : Upcalls.Of_dumWatchBox_callback.POINTER, key));
      } catch (RuntimeException e) {
        Callbacks.remove(key);
        throw e;
      }
    } finally {
      endUse();
    }
  }

  /**
   * Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_NAME}.
   *
   * @return the value of {@code DUM_BOX_NAME}
   * @throws IllegalStateException if an object is closed
   */
  // describes DUM_BOX_NAME
  public String name() {
    beginUse();
    try (Frame frame = Frame.open(this)) {
      MemorySegment found = frame.zeros(Long.BYTES);
      Errors.check("dumGetBoxInfo", "DUM_BOX_NAME", functions.dumGetBoxInfo(this.pointer, DUM.DUM_BOX_NAME, 0, MemorySegment.NULL, found));
      long room = found.get(ValueLayout.JAVA_LONG, 0);
      MemorySegment out = frame.zeros(room);
      if (room > 0) {
        Errors.check("dumGetBoxInfo", "DUM_BOX_NAME", functions.dumGetBoxInfo(this.pointer, DUM.DUM_BOX_NAME, room, out, MemorySegment.NULL));
      }
      return Frame.string(out);
    } finally {
      endUse();
    }
  }

  /**
   * Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_SHAPE}.
   *
   * @return the value of {@code DUM_BOX_SHAPE}
   * @throws IllegalStateException if an object is closed
   */
  // describes DUM_BOX_SHAPE
  public Shape shape() {
    beginUse();
    try {
      MemorySegment out = Frame.cell();
      Errors.check("dumGetBoxInfo", "DUM_BOX_SHAPE", functions.dumGetBoxInfo(this.pointer, DUM.DUM_BOX_SHAPE, Integer.BYTES, out, MemorySegment.NULL));
      return new Shape(out.get(ValueLayout.JAVA_INT, 0));
    } finally {
      endUse();
    }
  }

  /**
   * Asks {@link DUM#dumGetBoxInfo} for {@code DUM_BOX_WEIGHT}.
   *
   * @return the value of {@code DUM_BOX_WEIGHT}
   * @throws IllegalStateException if an object is closed
   */
  // describes DUM_BOX_WEIGHT
  public float weight() {
    beginUse();
    try {
      MemorySegment out = Frame.cell();
      Errors.check("dumGetBoxInfo", "DUM_BOX_WEIGHT", functions.dumGetBoxInfo(this.pointer, DUM.DUM_BOX_WEIGHT, Float.BYTES, out, MemorySegment.NULL));
      return out.get(ValueLayout.JAVA_FLOAT, 0);
    } finally {
      endUse();
    }
  }

  /**
   * The bytes of any query, such as a vendor's. Calls {@link DUM#dumGetBoxInfo}.
   *
   * @param query Passed as {@code dum_box_info param_name}.
   * @return what the command gives
   * @throws IllegalStateException if an object is closed
   */
  public byte[] info(int query) {
    beginUse();
    try (Frame frame = Frame.open(this)) {
      MemorySegment found = frame.zeros(Long.BYTES);
      Errors.check("dumGetBoxInfo", functions.dumGetBoxInfo(this.pointer, query, 0, MemorySegment.NULL, found));
      long room = found.get(ValueLayout.JAVA_LONG, 0);
      MemorySegment out = frame.zeros(room);
      if (room > 0) {
        Errors.check("dumGetBoxInfo", functions.dumGetBoxInfo(this.pointer, query, room, out, MemorySegment.NULL));
      }
      return out.toArray(ValueLayout.JAVA_BYTE);
    } finally {
      endUse();
    }
  }

  /** A closed cube. */
  public static Box cube(String name) {
    return create(name, Shape.CUBE, BoxFlags.NONE);
  }
}
