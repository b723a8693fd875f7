import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import pack.dummy.DUM;

/**
 * A driver for the Dummy API that prints what reaches it. It is called through native function
 * pointers, and takes every pointer as a number, so it shares no code with the bindings.
 */
@SuppressWarnings("restricted")
final class Boxes {
  private static final Map<Class<?>, ValueLayout> LAYOUTS =
      Map.of(
          int.class, JAVA_INT,
          long.class, JAVA_LONG,
          float.class, JAVA_FLOAT,
          short.class, ValueLayout.JAVA_SHORT,
          double.class, ValueLayout.JAVA_DOUBLE);
  private static final long BOX = 0xB0;

  private static String name = "";
  private static int shape;
  private static float weight;
  private static int references;

  private Boxes() {}

  static void install() {
    DUM.load(Boxes::find);
  }

  static long find(String command) {
    for (Method method : Boxes.class.getDeclaredMethods()) {
      if (method.getName().equals(command)) {
        try {
          MethodHandle target = MethodHandles.lookup().unreflect(method);
          FunctionDescriptor type = type(method.getReturnType(), method.getParameterTypes());
          return Linker.nativeLinker().upcallStub(target, type, Arena.global()).address();
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    return 0;
  }

  static long dumCreateBox(long text, int chosen, long flags, long error) {
    name = at(text).getString(0);
    shape = chosen;
    IO.println("driver: create %s, shape %x, flags %x".formatted(name, shape, flags));
    if (error != 0) {
      at(error).set(JAVA_INT, 0, name.isEmpty() ? -2 : 0);
    }
    references = name.isEmpty() ? 0 : 1;
    return name.isEmpty() ? 0 : BOX;
  }

  static int dumRetainBox(long box) {
    return count(box, 1);
  }

  static int dumReleaseBox(long box) {
    return count(box, -1);
  }

  static int dumGetBoxInfo(long box, int query, long size, long value, long sizeOut) {
    MemorySegment answer =
        switch (query) {
          case 0x1100 -> Arena.global().allocateFrom(name);
          case 0x1101 -> Arena.global().allocateFrom(JAVA_INT, shape);
          default -> Arena.global().allocateFrom(JAVA_FLOAT, weight);
        };
    if (box != BOX || (value != 0 && size < answer.byteSize())) {
      return box != BOX ? -1 : -2;
    }
    if (value != 0) {
      at(value).copyFrom(answer);
    }
    if (sizeOut != 0) {
      at(sizeOut).set(JAVA_LONG, 0, answer.byteSize());
    }
    return 0;
  }

  static int dumFillBox(long box, int count, long weights) {
    float[] items = at(weights).asSlice(0, 4L * count).toArray(JAVA_FLOAT);
    IO.println("driver: fill with " + Arrays.toString(items));
    for (float item : items) {
      weight += item;
    }
    return 0;
  }

  static int dumLabelBox(long box, long label) {
    MemorySegment bytes = at(label);
    IO.println(
        "driver: label %s at (%s, %s), index %s, class %s"
            .formatted(
                bytes.getString(0),
                bytes.get(JAVA_FLOAT, 8),
                bytes.get(JAVA_FLOAT, 12),
                bytes.get(JAVA_INT, 16),
                bytes.get(ValueLayout.JAVA_SHORT, 24)));
    return 0;
  }

  static int dumWatchBox(long box, long notify, long data) {
    callBack(notify, void.class, box, data);
    return 0;
  }

  static int dumVisitBoxes(long visitor, long data) {
    return (int) callBack(visitor, int.class, BOX, data);
  }

  static double dumMix(int small, short negative, float single, double wide) {
    IO.println("driver: mix " + small + ", " + negative + ", " + single + ", " + wide);
    return small + negative + single + wide;
  }

  static int dumCuontBoxes(long limit) {
    IO.println("driver: count up to " + limit);
    return 1;
  }

  static int dumListBoxes(long properties, int room, long boxes, long found) {
    long[] list = properties == 0 ? null : at(properties).asSlice(0, 16).toArray(JAVA_LONG);
    IO.println("driver: list " + room + " with " + Arrays.toString(list));
    if (references == 0) {
      return -1;
    } else if (room == 0) {
      at(found).set(JAVA_INT, 0, 1);
    } else {
      at(boxes).set(JAVA_LONG, 0, BOX);
    }
    return 0;
  }

  static int dumGenStamps(int n, long stamps) {
    for (int i = 0; i < n; i++) {
      at(stamps).setAtIndex(JAVA_INT, i, 10 + i);
    }
    return 0;
  }

  static int dumPrintStamps(int size, long picture, int n, long stamps) {
    IO.println(
        "driver: print %s on %s"
            .formatted(
                Arrays.toString(at(picture).asSlice(0, size).toArray(ValueLayout.JAVA_BYTE)),
                Arrays.toString(at(stamps).asSlice(0, 4L * n).toArray(JAVA_INT))));
    return 0;
  }

  /** The text has as many letters as the stamp's number says, and is cut to fit. */
  static int dumGetStampText(int stamp, int room, long length, long price, long text) {
    at(text).setString(0, "x".repeat(Math.min(stamp, room - 1)));
    at(price).set(JAVA_FLOAT, 0, 0.5f);
    return length == 0 ? 0 : -2;
  }

  static int dumGetStampiv(int stamp, int side, long values) {
    at(values).set(JAVA_INT, 0, stamp * 2);
    at(values).set(JAVA_INT, 4, side);
    return 0;
  }

  private static int count(long box, int change) {
    if (box != BOX || references == 0) {
      return -1;
    }
    references += change;
    IO.println("driver: " + references + " references");
    return 0;
  }

  private static Object callBack(long function, Class<?> result, long box, long data) {
    FunctionDescriptor type = type(result, long.class, long.class);
    try {
      return Linker.nativeLinker().downcallHandle(at(function), type).invoke(box, data);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static FunctionDescriptor type(Class<?> result, Class<?>... parameters) {
    var layouts = Arrays.stream(parameters).map(LAYOUTS::get).toArray(MemoryLayout[]::new);
    return result == void.class
        ? FunctionDescriptor.ofVoid(layouts)
        : FunctionDescriptor.of(LAYOUTS.get(result), layouts);
  }

  private static MemorySegment at(long address) {
    return MemorySegment.ofAddress(address).reinterpret(1024);
  }
}
