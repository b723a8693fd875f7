package bench;

import org.lwjgl.opencl.CL10;

/** The same program as {@link FirstCall}, on LWJGL. */
final class FirstLwjglCall {
  private FirstLwjglCall() {}

  public static void main(String[] arguments) {
    int[] count = new int[1];
    int error = CL10.clGetPlatformIDs(null, count);
    System.exit(error == CL10.CL_SUCCESS && count[0] == 1 ? 0 : 1);
  }
}
