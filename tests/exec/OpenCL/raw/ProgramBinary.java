import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

void main() {
  try (var rig = new Rig()) {
    MemorySegment built =
        rig.program("kernel void twice(global int* a) { a[get_global_id(0)] *= 2; }");
    rig.kernel(built, "twice");
    MemorySegment sizes =
        Rig.value((n, v, r) -> clGetProgramInfo(built, CL_PROGRAM_BINARY_SIZES, n, v, r));
    MemorySegment binaries = Rig.pointerTo(Rig.ARENA.allocate(sizes.get(JAVA_LONG, 0)));
    Rig.check(clGetProgramInfo(built, CL_PROGRAM_BINARIES, binaries.byteSize(), binaries, NULL));

    MemorySegment devices = Rig.pointerTo(rig.device);
    MemorySegment loaded =
        rig.own(
            e -> clCreateProgramWithBinary(rig.context, 1, devices, sizes, binaries, NULL, e),
            program -> clReleaseProgram(program));
    MemorySegment buffer = rig.buffer(Rig.ints(1, 2, 3));
    rig.run(rig.kernel(loaded, "twice"), new long[] {3}, buffer);
    IO.println(rig.show(buffer));
  }
}
