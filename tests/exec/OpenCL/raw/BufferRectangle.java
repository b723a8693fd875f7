import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

/** With 14 parameters, most of this call's arguments travel on the stack. */
void main() {
  try (var rig = new Rig()) {
    MemorySegment grid = rig.buffer(Rig.ints(IntStream.range(0, 20).toArray()));
    MemorySegment part = Rig.ints(new int[6]);
    MemorySegment from = Rig.sizes(2 * Integer.BYTES, 1, 0);
    MemorySegment to = Rig.sizes(0, 0, 0);
    MemorySegment extent = Rig.sizes(3 * Integer.BYTES, 2, 1);
    long gridRow = 5 * Integer.BYTES;
    Rig.check(
        clEnqueueReadBufferRect(
            rig.queue, grid, CL_TRUE, from, to, extent, gridRow, 0, 0, 0, part, 0, NULL, NULL));
    IO.println(Arrays.toString(part.toArray(JAVA_INT)));
  }
}
