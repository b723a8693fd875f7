package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CLException;
import pack.opencl.typed.Event;

/**
 * A command on a device, until it is settled: known to have ended, with its data delivered and its
 * event released. Any branch may settle it.
 */
final class Command {
  private static final int SHORT_CHAIN = 32;

  final Lane lane;
  final long hostBytes;

  /** The most commands in a row that end with this one, each waiting for the event before it. */
  final long chainLength;

  private final Event event;
  private final Lifetime eventLifetime;
  private final Supplier<String> label;
  private final Arrivals arrivals;
  private volatile List<Command> after;

  /** Dropped when it is settled, with the host memory that it holds. */
  private DeviceCommand.@Nullable Enqueued enqueued;

  /** Null until it is settled. Then its own error, or those of the commands before it. */
  private volatile @Nullable List<Throwable> errors;

  Command(
      Supplier<String> label,
      DeviceCommand.Enqueued enqueued,
      Lane lane,
      List<Command> after,
      Arrivals arrivals) {
    this.label = label;
    this.enqueued = enqueued;
    this.lane = lane;
    this.after = after;
    this.arrivals = arrivals;
    event = enqueued.event();
    hostBytes = enqueued.host().byteSize();
    long longest = 0;
    for (Command earlier : after) {
      longest = Math.max(longest, earlier.chainLength);
    }
    chainLength = longest + 1;
    eventLifetime = new Lifetime(event, () -> lane.driver().run(event::close));
    if (enqueued.fills() != null) {
      arrivals.expect(enqueued.fills());
    }
  }

  /** Makes a call with the events of commands, which no other branch releases meanwhile. */
  static <T> T withEvents(List<Command> commands, Function<Event[], T> call) {
    var held = new ArrayList<Command>(commands.size());
    for (Command command : commands) {
      if (command.eventLifetime.tryEnter()) {
        held.add(command);
      }
    }
    try {
      var events = new Event[held.size()];
      Arrays.setAll(events, i -> held.get(i).event);
      return call.apply(events);
    } finally {
      held.forEach(command -> command.eventLifetime.leave());
    }
  }

  /** Waits for commands and for all before them, and gives their errors. */
  static List<Throwable> settle(List<Command> last) {
    var open = new ArrayList<>(last);
    boolean awaited = false;
    while (!open.isEmpty()) {
      Command command = open.getLast();
      int size = open.size();
      for (Command earlier : command.after) {
        if (earlier.errors == null) {
          open.add(earlier);
        }
      }
      if (open.size() > size) {
        continue;
      }
      // Each wait costs a wake-up, so a short chain gets one. A long one is waited for in halves,
      // and its events are released while the device works on the rest.
      if (!awaited && size <= SHORT_CHAIN) {
        last.forEach(Command::await);
        awaited = true;
      } else if (!awaited && command.isRunning()) {
        open.get(size / 2).await();
      }
      open.removeLast().settle();
    }
    return errorsOf(last);
  }

  boolean isSettled() {
    return errors != null;
  }

  boolean succeeded() {
    List<Throwable> known = errors;
    return known != null && known.isEmpty();
  }

  boolean failed() {
    List<Throwable> known = errors;
    return known != null && !known.isEmpty();
  }

  private static List<Throwable> errorsOf(List<Command> settled) {
    List<Throwable> all = List.of();
    for (Command command : settled) {
      all = Errors.union(all, requireNonNull(command.errors));
    }
    return all;
  }

  private synchronized void settle() {
    DeviceCommand.Enqueued ended = enqueued;
    if (ended == null) {
      return;
    }
    enqueued = null;
    List<Throwable> found = errorsOf(after);
    try {
      int status = status();
      if (status > 0) {
        CLException refusal = await();
        status = status();
        if (status > 0 && refusal != null) {
          throw refusal;
        }
      }
      if (status < 0) {
        lane.spoil();
        found = found.isEmpty() ? List.of(new CommandFailure(label.get(), status)) : found;
      } else if (found.isEmpty() && ended.completion() != null) {
        ended.completion().run();
      }
    } catch (RuntimeException | Error e) {
      lane.spoil();
      found = found.isEmpty() ? List.of(e) : found;
    } finally {
      Reference.reachabilityFence(ended);
    }
    if (ended.fills() != null) {
      arrivals.arrived(ended.fills());
    }
    errors = found;
    after = List.of();
    eventLifetime.close();
  }

  private synchronized boolean isRunning() {
    try {
      return errors == null && status() > 0;
    } catch (CLException e) {
      return true;
    }
  }

  private int status() {
    return lane.driver().call(() -> event.commandExecutionStatus().value());
  }

  /** Gives the error of the wait, which says less than the status of the event that failed. */
  private @Nullable CLException await() {
    if (!eventLifetime.tryEnter()) {
      return null;
    }
    try {
      lane.driver().block(event::await);
      return null;
    } catch (CLException e) {
      return e;
    } finally {
      eventLifetime.leave();
    }
  }
}
