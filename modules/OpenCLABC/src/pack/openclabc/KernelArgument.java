package pack.openclabc;

import java.lang.foreign.MemorySegment;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.Image;
import pack.opencl.typed.Kernel;

/** An argument that has been checked against its parameter, as the driver takes it. */
sealed interface KernelArgument {
  /** One that has to be open at each launch. */
  sealed interface Closable extends KernelArgument {
    Lifetime lifetime();
  }

  record Pointer(CLMemory memory) implements Closable {
    @Override
    public Lifetime lifetime() {
      return memory.lifetime;
    }
  }

  record Picture(CLImage<?> image) implements Closable {
    @Override
    public Lifetime lifetime() {
      return image.lifetime;
    }
  }

  record Sampling(CLSampler sampler) implements Closable {
    @Override
    public Lifetime lifetime() {
      return sampler.lifetime;
    }
  }

  record Local(long bytes) implements KernelArgument {}

  record Value(MemorySegment bytes) implements KernelArgument {}

  default void setOn(Kernel kernel, int index) {
    switch (this) {
      // A view, so that the kernel does not keep memory that is closed: each launch checks it.
      case Pointer(var memory) ->
          kernel.setArg(index, Buffer.borrow(kernel.functions(), memory.buffer.segment()));
      case Picture(var picture) ->
          kernel.setArg(index, Image.borrow(kernel.functions(), picture.image.segment()));
      case Sampling(var sampling) -> kernel.setArg(index, sampling.sampler);
      case Local(long bytes) -> kernel.setLocalArg(index, bytes);
      case Value(var bytes) -> kernel.setArg(index, bytes);
    }
  }
}
