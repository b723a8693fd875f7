package pack.openclabc;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Event;

/** A kernel with a range and arguments. Those that queues give are checked at each enqueue. */
final class Launch implements DeviceCommand {
  private final CLKernel kernel;
  private final NDRange range;
  private final List<@Nullable Object> given;
  private final List<CLQueue<?>> queues = new ArrayList<>(0);

  /** Null if an argument is a queue. */
  private final @Nullable Checked fixed;

  /** The arguments that were checked at once, with null for a queue. */
  private final @Nullable KernelArgument[] known;

  /** All arguments, and the objects that have to stay open during the call. */
  private record Checked(List<KernelArgument> arguments, List<Lifetime> used) {}

  private Launch(CLKernel kernel, NDRange range, List<@Nullable Object> given) {
    this.kernel = kernel;
    this.range = range;
    this.given = given;
    known = new KernelArgument[given.size()];
    for (int i = 0; i < known.length; i++) {
      if (given.get(i) instanceof CLQueue<?> queue) {
        queues.add(queue);
      } else {
        known[i] = check(i, given.get(i));
      }
    }
    fixed = queues.isEmpty() ? complete(List.of()) : null;
  }

  static CLQueue<@Nullable Void> of(CLKernel kernel, NDRange range, List<@Nullable Object> given) {
    var launch = new Launch(kernel, range, given);
    return new CLQueue<>(
        new Step.Device(launch::label, kernel.program().context(), launch), launch.queues);
  }

  @Override
  public Enqueued enqueue(CommandQueue queue, Event[] after, List<@Nullable Object> operands) {
    Checked checked = fixed == null ? complete(operands) : fixed;
    List<KernelArgument> arguments = checked.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) instanceof KernelArgument.Closable object) {
        kernel.parameters.get(i).checkOpen(object.lifetime());
      }
    }
    return new Enqueued(
        Lifetime.during(checked.used(), () -> kernel.enqueue(queue, range, arguments, after)));
  }

  private Checked complete(List<@Nullable Object> results) {
    var arguments = new ArrayList<KernelArgument>(known.length);
    var used = new ArrayList<Lifetime>(known.length + 1);
    used.add(kernel.lifetime);
    Iterator<@Nullable Object> next = results.iterator();
    for (int i = 0; i < known.length; i++) {
      KernelArgument early = known[i];
      arguments.add(early == null ? check(i, next.next()) : early);
      if (arguments.getLast() instanceof KernelArgument.Closable object) {
        used.add(object.lifetime());
      }
    }
    return new Checked(arguments, used);
  }

  private KernelArgument check(int index, @Nullable Object argument) {
    return new ArgumentCheck(kernel.parameters.get(index), kernel.program().context())
        .accept(argument);
  }

  private String label() {
    var text = new StringJoiner(", ", "launch " + kernel.name() + "(", ") over " + range);
    for (int i = 0; i < known.length; i++) {
      String shown = known[i] == null ? "queue" : QueueTree.show(given.get(i));
      text.add(kernel.parameters.get(i).name() + " = " + shown);
    }
    return text.toString();
  }
}
