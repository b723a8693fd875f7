package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CLException;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Event;
import pack.opencl.typed.Kernel;

/**
 * A kernel function of a {@link CLProgram}, which it is closed with. Each launch has its own
 * arguments, so one kernel can be in many queues and branches at once.
 */
public final class CLKernel {
  final List<KernelParameter> parameters;
  final Lifetime lifetime;

  private final CLProgram program;
  private final String name;
  private final Kernel kernel;

  /** What the native kernel was last given. Its monitor covers setting and enqueueing. */
  private final @Nullable KernelArgument[] current;

  CLKernel(CLProgram program, String name, Kernel kernel, List<KernelParameter> parameters) {
    this.program = program;
    this.name = name;
    this.kernel = kernel;
    this.parameters = parameters;
    current = new KernelArgument[parameters.size()];
    lifetime = new Lifetime(this, () -> program.context().driver.run(kernel::close));
  }

  /** {@return the name of the function} */
  public String name() {
    return name;
  }

  /** {@return its program} */
  public CLProgram program() {
    return program;
  }

  /** {@return the largest work-group that it can have on its context's first device} */
  public long maxGroupSize() {
    return lifetime.during(() -> kernel.workGroupSize(program.context().device().device));
  }

  /**
   * {@return a queue that runs this kernel over a range of one dimension}
   *
   * @param workItems how many, at least 1
   * @param arguments as for {@link #launch(NDRange, Object...)}
   */
  public CLQueue<@Nullable Void> launch(long workItems, Object... arguments) {
    return launch(NDRange.of(workItems), arguments);
  }

  /**
   * Makes a queue that runs this kernel. Arguments are checked against the kernel's source:
   *
   * <ul>
   *   <li>a {@code global} or {@code constant} pointer takes a {@link CLArray} or {@link CLValue}
   *       of its element type, or any {@link CLMemory};
   *   <li>an image takes a {@link CLImage} of as many dimensions, and a sampler a {@link
   *       CLSampler};
   *   <li>a {@code local} pointer takes {@link LocalMemory};
   *   <li>a number takes a Java number that it holds exactly, so {@code 0.5f} for a {@code float};
   *   <li>a vector takes a Java array of its length;
   *   <li>a struct or a typedef takes its bytes: a number, an array or a {@link
   *       java.lang.foreign.MemorySegment}.
   * </ul>
   *
   * <p>Any argument may also be a {@link CLQueue} that gives one, such as a {@link Parameter}.
   * These run in order before the kernel, and their results are checked then.
   *
   * @param range the work-items
   * @param arguments one for each parameter
   * @return the queue
   * @throws IllegalArgumentException naming the argument that does not fit
   */
  public CLQueue<@Nullable Void> launch(NDRange range, Object... arguments) {
    requireNonNull(range);
    lifetime.checkOpen();
    if (arguments.length != parameters.size()) {
      throw new IllegalArgumentException(
          "Kernel %s takes %s arguments, not %s"
              .formatted(declaration(), parameters.size(), arguments.length));
    }
    return Launch.of(this, range, Arrays.<@Nullable Object>asList(arguments.clone()));
  }

  /** {@return the kernel in the typed bindings, for queries: its arguments are set from here} */
  public Kernel handle() {
    lifetime.checkOpen();
    return kernel;
  }

  // pack:hole getters Kernel query except=context,program

  @Override
  public String toString() {
    return "CLKernel[" + declaration() + "]";
  }

  /** The caller keeps the kernel and its arguments from being released meanwhile. */
  Event enqueue(CommandQueue queue, NDRange range, List<KernelArgument> arguments, Event[] after) {
    synchronized (current) {
      for (int i = 0; i < current.length; i++) {
        set(i, arguments.get(i));
      }
      return queue.enqueueKernel(kernel, range.offset, range.global, range.local, after);
    }
  }

  void close() {
    lifetime.close();
  }

  private <T> T query(Function<Kernel, T> getter) {
    return lifetime.during(() -> getter.apply(kernel));
  }

  private void set(int index, KernelArgument argument) {
    if (!argument.equals(current[index])) {
      current[index] = null;
      try {
        argument.setOn(kernel, index);
      } catch (CLException e) {
        throw new IllegalArgumentException(
            parameters.get(index).place() + " was refused: " + e.getMessage(), e);
      }
      current[index] = argument;
    }
  }

  private String declaration() {
    return parameters.stream()
        .map(KernelParameter::toString)
        .collect(Collectors.joining(", ", name + "(", ")"));
  }
}
