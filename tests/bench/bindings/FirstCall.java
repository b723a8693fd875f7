package bench;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.opencl.CL;

/** A whole program that makes one call. */
final class FirstCall {
  private FirstCall() {}

  public static void main(String[] arguments) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(ValueLayout.JAVA_INT);
      int error = CL.clGetPlatformIDs(0, MemorySegment.NULL, count);
      System.exit(error == CL.CL_SUCCESS && count.get(ValueLayout.JAVA_INT, 0) == 1 ? 0 : 1);
    }
  }
}
