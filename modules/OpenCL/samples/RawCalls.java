import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.*;
import static pack.opencl.CL.*;

import pack.opencl.CLFunctions;
import pack.opencl.cl_image_desc;
import pack.opencl.typed.Platform;

void main() {
  try (Arena arena = Arena.ofConfined()) {
    // region query
    int index = Integer.parseInt(System.getenv().getOrDefault("PACK_PLATFORM_INDEX", "0"));
    MemorySegment platforms = arena.allocate(ADDRESS, index + 1);
    check(clGetPlatformIDs(index + 1, platforms, NULL));
    MemorySegment platform = platforms.getAtIndex(ADDRESS, index);

    MemorySegment size = arena.allocate(JAVA_LONG);
    check(clGetPlatformInfo(platform, CL_PLATFORM_VERSION, 0, NULL, size));
    MemorySegment version = arena.allocate(size.get(JAVA_LONG, 0));
    check(clGetPlatformInfo(platform, CL_PLATFORM_VERSION, version.byteSize(), version, NULL));
    IO.println(version.getString(0));
    // endregion

    // region struct
    cl_image_desc shape =
        cl_image_desc.allocate(arena).image_type(CL_MEM_OBJECT_IMAGE2D).image_width(640);
    IO.println(shape.image_width() + " wide, in " + shape.segment().byteSize() + " bytes");
    // endregion
  }

  // region table
  for (Platform platform : Platform.all()) {
    CLFunctions functions = platform.functions();
    IO.println("semaphores: " + functions.isAvailable("clReleaseSemaphoreKHR"));
  }
  // endregion
}

void check(int error) {
  if (error != CL_SUCCESS) {
    throw new IllegalStateException("OpenCL error " + error);
  }
}
