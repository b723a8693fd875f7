import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

import pack.opencl.cl_buffer_region;

void main() {
  try (var rig = new Rig()) {
    MemorySegment queue = rig.queue;
    MemorySegment buffer = rig.buffer(Rig.ints(new int[8]));
    Rig.check(clEnqueueFillBuffer(queue, buffer, Rig.ints(7, 8), 8, 8, 16, 0, NULL, NULL));
    IO.println("filled:  " + rig.show(buffer));

    Rig.check(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, 8, Rig.ints(1, 2), 0, NULL, NULL));
    IO.println("written: " + rig.show(buffer));

    Rig.check(clEnqueueCopyBuffer(queue, buffer, buffer, 4, 24, 8, 0, NULL, NULL));
    IO.println("copied:  " + rig.show(buffer));

    MemorySegment error = Rig.ints(-1);
    long access = CL_MAP_READ | CL_MAP_WRITE;
    MemorySegment mapped =
        clEnqueueMapBuffer(queue, buffer, CL_TRUE, access, 8, 4, 0, NULL, NULL, error);
    Rig.check(error.get(JAVA_INT, 0));
    negate(mapped);
    Rig.check(clEnqueueUnmapMemObject(queue, buffer, mapped, 0, NULL, NULL));
    IO.println("mapped:  " + rig.show(buffer));

    MemorySegment region = cl_buffer_region.allocate(Rig.ARENA).origin(0).size(12).segment();
    MemorySegment start =
        rig.memory(e -> clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, region, e));
    IO.println("start:   " + rig.show(start));

    int pastTheEnd = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 32, 4, error, 0, NULL, NULL);
    IO.println("reading past the end is refused: " + (pastTheEnd == CL_INVALID_VALUE));
  }
}

@SuppressWarnings("restricted")
void negate(MemorySegment pointer) {
  MemorySegment cell = pointer.reinterpret(Integer.BYTES);
  cell.set(JAVA_INT, 0, -cell.get(JAVA_INT, 0));
}
