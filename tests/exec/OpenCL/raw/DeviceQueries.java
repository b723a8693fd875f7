import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

final MemorySegment device = Rig.device();

MemorySegment ask(int query) {
  return Rig.value((n, v, r) -> clGetDeviceInfo(device, query, n, v, r));
}

void main() {
  IO.println(ask(CL_DEVICE_VERSION).getString(0));
  IO.println("has a name: " + !ask(CL_DEVICE_NAME).getString(0).isBlank());
  long platform = ask(CL_DEVICE_PLATFORM).get(ADDRESS, 0).address();
  IO.println("knows its platform: " + (platform == Rig.platform().address()));
  IO.println("available: " + (ask(CL_DEVICE_AVAILABLE).get(JAVA_INT, 0) == CL_TRUE));
  IO.println("compute units: " + (ask(CL_DEVICE_MAX_COMPUTE_UNITS).get(JAVA_INT, 0) >= 1));

  int dimensions = ask(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS).get(JAVA_INT, 0);
  long[] limits = ask(CL_DEVICE_MAX_WORK_ITEM_SIZES).toArray(JAVA_LONG);
  IO.println("a limit for each dimension: " + (dimensions >= 3 && limits.length == dimensions));

  long largest = ask(CL_DEVICE_MAX_MEM_ALLOC_SIZE).get(JAVA_LONG, 0);
  IO.println("can allocate a megabyte: " + (largest >= 1 << 20));
  long rounding = ask(CL_DEVICE_SINGLE_FP_CONFIG).get(JAVA_LONG, 0);
  IO.println("rounds: " + ((rounding & (CL_FP_ROUND_TO_NEAREST | CL_FP_ROUND_TO_ZERO)) != 0));
}
