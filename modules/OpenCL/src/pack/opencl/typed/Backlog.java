package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import pack.opencl.CLFunctions;
import pack.opencl.MissingFunctionException;

/**
 * What a command queue has yet to do: which of its commands have not been flushed, and the host
 * memory that its commands still use. That memory is let go when a wait or a query shows that the
 * command has ended. A callback for each would cost more than a small transfer does.
 */
final class Backlog implements Life.Part {
  /** An event's place in its queue. */
  record Ticket(Backlog backlog, long number) implements Life.Part {
    boolean isFlushed() {
      return number <= backlog.flushed.get();
    }
  }

  /** The event is a view, and is in use for as long as this is listed. */
  private record Pending(Event event, List<HostUse> memory) {
    void release() {
      memory.forEach(HostUse::end);
    }
  }

  /** A program that never waits has its oldest commands looked at after this many more bytes. */
  private static final long SWEEP_BYTES = 8 << 20;

  /** What a command counts for beside its memory. */
  private static final long COMMAND_BYTES = SWEEP_BYTES / 256;

  /** Commands whose end the driver cannot report. Their memory has to stay. */
  private static final Queue<Pending> UNTRACEABLE = new ConcurrentLinkedQueue<>();

  final ArrayTransfers arrays = new ArrayTransfers();

  private final Life life;
  private final CLFunctions functions;
  private final MemorySegment queue;
  private final AtomicLong issued = new AtomicLong();
  private final AtomicLong flushed = new AtomicLong();
  private final SequencedMap<Life, Pending> pending = new LinkedHashMap<>();
  private long bytesSinceSweep;
  private boolean closed;
  private volatile boolean everFlushed;

  Backlog(Life life, CLFunctions functions, MemorySegment queue) {
    this.functions = functions;
    this.life = life;
    this.queue = queue;
  }

  /** Null for an event that no typed queue has made. */
  static Ticket ticketOf(Life event) {
    Backlog backlog = event.nearest(Backlog.class);
    return backlog == null
        ? null
        : event.part(Ticket.class, () -> new Ticket(backlog, backlog.issued.incrementAndGet()));
  }

  /** Notes that a flush is about to be made, and gives the number of the newest event. */
  long beginFlush() {
    if (!everFlushed) {
      everFlushed = true;
    }
    return newest();
  }

  boolean wasEverFlushed() {
    return everFlushed;
  }

  long newest() {
    return issued.get();
  }

  void flushedThrough(long number) {
    if (number > flushed.get()) {
      flushed.accumulateAndGet(number, Math::max);
    }
  }

  /** The caller keeps the queue in use. */
  void flush() {
    Gates gates = life.nearest(Gates.class);
    if (gates == null || !gates.postpones(this)) {
      // Marked first, since a driver may call back from the flush.
      flushedThrough(beginFlush());
      Errors.check("clFlush", functions.clFlush(queue));
    }
  }

  void flushIfAlive() {
    if (life.enter()) {
      try {
        flush();
      } finally {
        life.leave();
      }
    }
  }

  /** Takes over host memory until the command of a new event has ended. */
  void add(Event event, List<HostUse> memory) {
    event.life.enterAgain();
    var command = new Pending(new Event(event.functions, event.pointer, event.life, false), memory);
    boolean orphan;
    boolean due;
    synchronized (this) {
      pending.put(event.life, command);
      bytesSinceSweep += COMMAND_BYTES;
      memory.forEach(use -> bytesSinceSweep += Math.min(use.memory().byteSize(), SWEEP_BYTES));
      due = bytesSinceSweep > SWEEP_BYTES && pending.size() > 1;
      orphan = closed;
    }
    if (orphan) {
      abandon();
    } else if (due) {
      sweep();
    }
  }

  /** The command of an event has ended. */
  void forget(Life event) {
    Pending ended;
    synchronized (this) {
      ended = pending.remove(event);
    }
    if (ended != null) {
      ended.release();
      event.leave();
    }
  }

  /** Forgets the oldest commands, up to one that has not ended. */
  void sweep() {
    for (Event oldest = oldest(); oldest != null && hasEnded(oldest); oldest = oldest()) {
      forget(oldest.life);
    }
  }

  /** Events that are still open put off the release, and with it the flush that it implies. */
  @Override
  public void closed() {
    synchronized (this) {
      closed = true;
    }
    arrays.close();
    if (life.isShared()) {
      flush();
    }
    sweep();
    abandon();
  }

  private synchronized Event oldest() {
    bytesSinceSweep = 0;
    return pending.isEmpty() ? null : pending.firstEntry().getValue().event();
  }

  private static boolean hasEnded(Event event) {
    try {
      return event.reportedStatus().value() <= 0;
    } catch (IllegalStateException forgottenMeanwhile) {
      return true;
    } catch (CLException unknown) {
      return false;
    }
  }

  /** Nobody will ask about a closed queue's commands again, so the driver has to tell. */
  private void abandon() {
    var left = new ArrayList<Pending>();
    synchronized (this) {
      left.addAll(pending.values());
      pending.clear();
    }
    for (Pending command : left) {
      try {
        command.event().whenStatus(ExecutionStatus.COMPLETE, (_, _) -> command.release());
      } catch (CLException | MissingFunctionException e) {
        UNTRACEABLE.add(command);
      } finally {
        command.event().life.leave();
      }
    }
  }
}
