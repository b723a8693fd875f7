package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Event;

/** The device side of a branch: where its commands go, and what the next one must come after. */
final class Dispatch {
  private final Invocation invocation;
  private final Lanes.Position position;
  private List<Command> pending = List.of();
  private @Nullable CLDevice device;

  /** The names of the queues around the current step, kept only for a profile. */
  String heading = "";

  /** The lane of the last command. It is the only one that this branch may not have flushed. */
  private @Nullable Lane lane;

  private boolean flushed = true;

  Dispatch(Invocation invocation) {
    this(invocation, new Lanes.Position());
  }

  private Dispatch(Invocation invocation, Lanes.Position position) {
    this.invocation = invocation;
    this.position = position;
  }

  Dispatch fork(int index) {
    var branch = new Dispatch(invocation, position.child(index));
    branch.pending = pending;
    branch.device = device;
    branch.heading = heading;
    return branch;
  }

  /** Replaces the pending commands. Those of a fork's branches come after them already. */
  void comeAfter(Stream<Command> commands) {
    pending = commands.filter(command -> !command.succeeded()).distinct().toList();
  }

  /** Chooses a device, or null for each context's first, and gives the earlier choice. */
  @Nullable CLDevice switchTo(@Nullable CLDevice chosen) {
    CLDevice earlier = device;
    device = chosen;
    return earlier;
  }

  /** Whether events alone can order a command behind the pending ones. */
  boolean canChain(CLContext context, List<@Nullable Object> operands) {
    for (Command command : pending) {
      if (command.lane.context != context
          || command.failed()
          || !context.driver.canExtend(command.chainLength)) {
        return false;
      }
    }
    for (Object operand : operands) {
      if (invocation.arrivals.isExpected(operand)) {
        return false;
      }
    }
    return true;
  }

  @Nullable Object enqueue(Step.Device step, List<@Nullable Object> operands) {
    Lane target = lane(step.context());
    Function<Event[], DeviceCommand.Enqueued> call =
        after -> target.driver().call(() -> step.command().enqueue(target.queue, after, operands));
    DeviceCommand.Enqueued enqueued = Command.withEvents(pending, call);
    if (invocation.stopwatch != null) {
      enqueued =
          enqueued.andThen(
              invocation.stopwatch.add(step.label(), heading, target, enqueued.event()));
    }
    var command = new Command(step.label(), enqueued, target, pending, invocation.arrivals);
    pending = List.of(command);
    flushed = false;
    List<Command> due = invocation.backlog.add(command);
    if (!due.isEmpty() || target.driver() == Driver.SIMULATOR) {
      flush();
    }
    if (!due.isEmpty() && !Command.settle(due).isEmpty()) {
      // If the failed command is one of this branch, the next step learns of it from this one.
      Command.settle(pending);
    }
    return enqueued.result();
  }

  /** Starts the pending commands, so that other command queues may wait for them. */
  List<Command> flush() {
    if (!flushed) {
      flushed = true;
      requireNonNull(lane).flush();
    }
    return pending;
  }

  /** Waits for the pending commands, and gives their errors. */
  List<Throwable> settle() {
    if (pending.isEmpty()) {
      return List.of();
    }
    List<Throwable> errors = Command.settle(flush());
    pending = List.of();
    return errors;
  }

  private Lane lane(CLContext context) {
    CLDevice wanted = device == null ? context.device() : device;
    if (lane == null || !lane.serves(context, wanted)) {
      flush();
      lane = invocation.lanes.get(position, context, wanted);
    }
    return lane;
  }
}
