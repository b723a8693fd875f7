import static java.lang.foreign.ValueLayout.JAVA_INT;

import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.MapFlags;
import pack.opencl.typed.Mapping;
import pack.opencl.typed.MemFlags;

void main() {
  try (Arena arena = Arena.ofShared();
      var rig = new TypedRig();
      Buffer buffer = rig.ints(1, 2, 3, 4)) {
    CommandQueue queue = rig.queue;
    queue.writeBuffer(buffer, 4, new int[] {20});
    queue.fillBuffer(buffer, new int[] {9}, 12, 4);
    IO.println(rig.show(buffer));

    MemorySegment mapped;
    try (Mapping mapping = queue.mapBuffer(buffer, MapFlags.READ.or(MapFlags.WRITE), 8, 8)) {
      mapped = mapping.memory();
      mapped.set(JAVA_INT, 0, mapped.get(JAVA_INT, 4) * 10);
    }
    IO.println(rig.show(buffer));
    TypedRig.refused("a closed mapping", () -> mapped.get(JAVA_INT, 0));

    MemFlags inPlace = MemFlags.USE_HOST_PTR;
    MemorySegment heap = MemorySegment.ofArray(new int[4]);
    TypedRig.refused("heap in place", () -> rig.context.createBuffer(inPlace, heap));
    TypedRig.refused("heap without waiting", () -> queue.enqueueReadBuffer(buffer, 0, heap));
    try (Buffer over = rig.context.createBuffer(inPlace, arena.allocateFrom(JAVA_INT, 5, 6))) {
      IO.println(rig.show(over));
    }
  }
}
