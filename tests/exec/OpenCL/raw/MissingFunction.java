import static java.lang.foreign.MemorySegment.NULL;
import static pack.opencl.CL.*;

import pack.opencl.MissingFunctionException;

void main() {
  var calls = new TreeMap<String, Runnable>();
  calls.put("clReleaseDeviceEXT", () -> clReleaseDeviceEXT(NULL));
  calls.put("clReleaseSemaphoreKHR", () -> clReleaseSemaphoreKHR(NULL));
  calls.put(
      "clGetImageRequirementsInfoEXT",
      () -> clGetImageRequirementsInfoEXT(NULL, NULL, 0, NULL, NULL, 0, 0, NULL, NULL));
  usePlatform(Rig.platform());
  calls.keySet().removeIf(name -> isAvailable(name));
  if (calls.isEmpty()) {
    IO.println("this driver has every function that the test could miss");
    System.exit(77);
  }
  try {
    calls.firstEntry().getValue().run();
  } catch (MissingFunctionException e) {
    IO.println("the exception names it: " + e.getMessage().contains(calls.firstKey()));
  }
  IO.println("other functions still work: " + (Rig.device().address() != 0));
}
