package pack.openclabc;

import java.lang.foreign.MemorySegment;
import pack.opencl.typed.Kernel;

/** An argument that has been checked against its parameter, as the driver takes it. */
sealed interface KernelArgument {
  record Pointer(CLMemory memory) implements KernelArgument {}

  record Local(long bytes) implements KernelArgument {}

  record Value(MemorySegment bytes) implements KernelArgument {}

  default void setOn(Kernel kernel, int index) {
    switch (this) {
      case Pointer(var memory) -> kernel.setArg(index, memory.buffer);
      case Local(long bytes) -> kernel.setLocalArg(index, bytes);
      case Value(var bytes) -> kernel.setArg(index, bytes);
    }
  }
}
