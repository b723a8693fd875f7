import static pack.opengl.GL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import pack.opengl.MissingFunctionException;

/** A context of OpenGL 2.1 whose get-proc-address, like GLVND's, has an address for any name. */
final class OlderContext {
  @SuppressWarnings("restricted")
  public static void main(String[] args) {
    var version = MethodHandles.constant(MemorySegment.class, Arena.global().allocateFrom("2.1"));
    MemorySegment function =
        Linker.nativeLinker()
            .upcallStub(version, FunctionDescriptor.of(ValueLayout.ADDRESS), Arena.global());
    load(_ -> function.address());
    System.out.println("2.0: " + hasVersion(2, 0) + ", 3.0: " + hasVersion(3, 0));
    System.out.println("glUseProgram: " + isAvailable("glUseProgram"));
    System.out.println("glMadeUp: " + isAvailable("glMadeUp"));
    try {
      glDispatchCompute(1, 1, 1);
    } catch (MissingFunctionException e) {
      System.out.println(e.getMessage());
    }
  }
}
