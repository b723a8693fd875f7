import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

@SuppressWarnings("restricted")
void main() {
  try (var rig = new Rig()) {
    MemorySegment kernel =
        rig.kernel(
            rig.program("kernel void next(global int* a) { a[get_global_id(0)]++; }"), "next");
    MemorySegment shared = clSVMAlloc(rig.context, CL_MEM_READ_WRITE, 12, 0).reinterpret(12);
    Rig.check(clEnqueueSVMMemcpy(rig.queue, CL_TRUE, shared, Rig.ints(1, 5, 9), 12, 0, NULL, NULL));
    Rig.check(clSetKernelArgSVMPointer(kernel, 0, shared));
    rig.run(kernel, new long[] {3});

    Rig.check(clEnqueueSVMMap(rig.queue, CL_TRUE, CL_MAP_READ, shared, 12, 0, NULL, NULL));
    IO.println(Arrays.toString(shared.toArray(JAVA_INT)));
    Rig.check(clEnqueueSVMUnmap(rig.queue, shared, 0, NULL, NULL));
    Rig.check(clFinish(rig.queue));
    clSVMFree(rig.context, shared);
  }
}
