package support;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Native memory for the arguments of one call. Each thread reuses its own, since an arena costs
 * more than most calls do; a callback that calls again on the same thread gets the next frame.
 */
@SuppressWarnings("restricted")
final class Frame implements SegmentAllocator, AutoCloseable {
  /** What a command gets to work in when only the driver knows how many values there are. */
  private static final int ROOM = 4096;

  private static final int FIRST_BYTES = 256;
  private static final int MOST_KEPT = 4 * ROOM;
  private static final int ALIGNMENT = 16;

  /** A slice of a constant costs a call nothing: the compiler knows that it has no arena. */
  private static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private static final ThreadLocal<Frame> OWN = new ThreadLocal<>();

  /** A way around the thread-local, which alone costs a fifth of a quick call. */
  private static final Frame[] RECENT = new Frame[64];

  private final long thread = Thread.currentThread().threadId();

  /** These keep the memory allocated, which the next two show without the cost of a scope. */
  private final MemorySegment cellOwner = Arena.ofAuto().allocate(FIRST_BYTES, ALIGNMENT);

  private MemorySegment blockOwner = cellOwner.asSlice(ALIGNMENT);

  private final long cell = cellOwner.address();
  private MemorySegment block = unscoped(blockOwner);
  private long used;
  private boolean open;
  private Arena overflow;
  private Frame next;
  private final List<Life> held = new ArrayList<>();
  private Object subject;

  private Frame() {}

  static Frame open() {
    Frame frame = first();
    while (frame.open) {
      frame = frame.next != null ? frame.next : (frame.next = new Frame());
    }
    frame.open = true;
    return frame;
  }

  /** A frame for a method of an object. */
  static Frame open(Object receiver) {
    Frame frame = open();
    frame.subject = receiver;
    return frame;
  }

  /** Takes over a use of an argument, and gives the receiver, or else the call's first object. */
  Object hold(Object argument, Life life) {
    held.add(life);
    return subject != null ? subject : (subject = argument);
  }

  /** Eight zero bytes for one value, in a call that makes no callback unless it fails. */
  static MemorySegment cell() {
    long cell = first().cell;
    put(cell, 0);
    return MEMORY.asSlice(cell, Long.BYTES);
  }

  private static Frame first() {
    long thread = Thread.currentThread().threadId();
    Frame frame = RECENT[(int) thread & 63];
    return frame != null && frame.thread == thread ? frame : lookUp(thread);
  }

  private static Frame lookUp(long thread) {
    Frame frame = OWN.get();
    if (frame == null) {
      frame = new Frame();
      OWN.set(frame);
    }
    RECENT[(int) thread & 63] = frame;
    return frame;
  }

  static void put(long address, long value) {
    MEMORY.set(ValueLayout.JAVA_LONG_UNALIGNED, address, value);
  }

  static MemorySegment unscoped(MemorySegment memory) {
    return MEMORY.asSlice(memory.address(), memory.byteSize());
  }

  @Override
  public void close() {
    if (overflow != null) {
      overflow.close();
      overflow = null;
      if (used > block.byteSize() && used <= MOST_KEPT) {
        blockOwner = Arena.ofAuto().allocate(used, ALIGNMENT);
        block = unscoped(blockOwner);
      }
    }
    used = 0;
    subject = null;
    try {
      // An object that ends here may call back, so the frame is taken until then.
      while (!held.isEmpty()) {
        held.removeLast().leave();
      }
    } finally {
      open = false;
    }
  }

  /** Memory with any content, or NULL for no bytes. */
  @Override
  public MemorySegment allocate(long bytes, long alignment) {
    if (bytes < 0) {
      throw new IllegalArgumentException("a size or count is negative");
    }
    if (bytes == 0) {
      return MemorySegment.NULL;
    }
    long start = used;
    used += (bytes + ALIGNMENT - 1) & -ALIGNMENT;
    return used <= block.byteSize()
        ? block.asSlice(start, bytes)
        : overflow().allocate(bytes, ALIGNMENT);
  }

  private Arena overflow() {
    return overflow != null ? overflow : (overflow = Arena.ofConfined());
  }

  MemorySegment zeros(long bytes) {
    return allocate(bytes, 1).fill((byte) 0);
  }

  /** Room for a result of which only the first value is wanted. */
  MemorySegment roomy() {
    MemorySegment memory = allocate(ROOM, 1);
    memory.set(JAVA_LONG, 0, 0);
    return memory;
  }

  /** Native memory as it is, or a native copy of heap memory. */
  MemorySegment copyOf(MemorySegment memory) {
    if (memory.isNative()) {
      return memory;
    }
    long bytes = memory.byteSize();
    return bytes > MOST_KEPT
        ? overflow().allocateFrom(JAVA_BYTE, memory, JAVA_BYTE, 0, bytes)
        : allocate(bytes, 1).copyFrom(memory);
  }

  /**
   * The same, for a command that is not told the size, and so may pass the end of a small array.
   */
  MemorySegment roomyCopyOf(MemorySegment memory) {
    return memory.isNative() || memory.byteSize() >= ROOM
        ? copyOf(memory)
        : allocate(ROOM, 1).copyFrom(memory);
  }

  static void copyBack(MemorySegment copy, MemorySegment original) {
    if (!original.isNative()) {
      MemorySegment.copy(copy, 0, original, 0, original.byteSize());
    }
  }

  /**
   * A list of properties with its closing zero, or NULL if it is empty. A second zero ends a list
   * whose last name has no value.
   */
  MemorySegment terminated(long[] list) {
    return list.length == 0
        ? MemorySegment.NULL
        : zeros((list.length + 2L) * Long.BYTES).copyFrom(MemorySegment.ofArray(list));
  }

  MemorySegment text(String text) {
    if (text.indexOf(0) >= 0) {
      throw new IllegalArgumentException(
          "the text has a NUL character at " + text.indexOf(0) + ", where the driver would end it");
    }
    return allocateFrom(text);
  }

  /** The text up to the first zero, or to the end of the memory. */
  static String string(MemorySegment memory) {
    byte[] bytes = memory.toArray(JAVA_BYTE);
    int length = 0;
    while (length < bytes.length && bytes[length] != 0) {
      length++;
    }
    return new String(bytes, 0, length, UTF_8);
  }

  /** The text that a pointer leads to; NULL is empty. */
  static String stringAt(MemorySegment pointer) {
    return pointer.address() == 0 ? "" : pointer.reinterpret(Long.MAX_VALUE).getString(0);
  }

  /** Whether the text in memory that was zeros may have been cut short. */
  static boolean isFull(MemorySegment text) {
    return text.get(JAVA_BYTE, text.byteSize() - 2) != 0;
  }

  static MemorySegment sized(MemorySegment pointer, long bytes) {
    return pointer.address() == 0 ? MemorySegment.NULL : pointer.reinterpret(bytes);
  }

  static void checkNative(String command, MemorySegment memory) {
    if (!memory.isNative()) {
      throw new IllegalArgumentException(
          command
              + " cannot take heap memory here: the driver uses it after the call has returned,"
              + " when the collector may have moved it. Allocate it in an Arena.");
    }
  }

  static void checkWritable(String command, MemorySegment memory) {
    if (memory.isReadOnly()) {
      throw new IllegalArgumentException(command + " writes to this memory, which is read-only");
    }
  }

  /** A {@code size_t}. A negative one is huge there, and wraps around in a driver's own checks. */
  static long size(String name, long value) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " is negative: " + value);
    }
    return value;
  }

  static long[] size(String name, long[] values) {
    for (long value : values) {
      size(name, value);
    }
    return values;
  }

  static void checkWideLong(String command) {
    if (System.getProperty("os.name").startsWith("Windows")) {
      throw new UnsupportedOperationException(
          command + " points to a C long, which has 32 bits on Windows: call the raw layer");
    }
  }

  static void checkLength(String name, int length, int wanted) {
    if (length != wanted) {
      throw new IllegalArgumentException(name + " has " + length + " elements, not " + wanted);
    }
  }

  /** How many items of {@code stride} elements an array holds. */
  static int countOf(String name, int length, int stride) {
    if (length % stride != 0) {
      throw new IllegalArgumentException(
          name + " has " + length + " elements, which is no multiple of " + stride);
    }
    return length / stride;
  }
}
