import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

void main() {
  try (var rig = new Rig()) {
    MemorySegment program = rig.program("kernel void f(global int* a) { a[0] = no_such_name; }");
    int error = clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
    IO.println("the build fails: " + (error == CL_BUILD_PROGRAM_FAILURE));
    MemorySegment status =
        Rig.value((n, v, r) ->
            clGetProgramBuildInfo(program, rig.device, CL_PROGRAM_BUILD_STATUS, n, v, r));
    IO.println("the status says so: " + (status.get(JAVA_INT, 0) == CL_BUILD_ERROR));
    IO.println(rig.log(program));
  }
}
