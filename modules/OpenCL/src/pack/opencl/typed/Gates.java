package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import pack.opencl.CLFunctions;

/**
 * The user events of a context that hold commands back. On {@link Quirk#OCLGRIND} a flush that the
 * program has not asked for is put off until they are set. Each context has one of these, by which
 * its objects know it.
 */
final class Gates implements Life.Part {
  private final CLFunctions functions;
  private final MemorySegment pointer;
  private final Set<Life> shut = new HashSet<>();
  private final Set<Backlog> postponed = new HashSet<>();
  private volatile Quirk quirk;

  Gates(CLFunctions functions, MemorySegment context) {
    this.functions = functions;
    pointer = context;
  }

  Quirk quirk() {
    if (quirk == null) {
      quirk = Quirk.of(Context.borrow(functions, pointer).devices().getFirst().platform());
    }
    return quirk;
  }

  synchronized void awaited(UserEvent event) {
    if (quirk() == Quirk.OCLGRIND && event.reportedStatus().value() > 0) {
      shut.add(event.life);
    }
  }

  void opened(UserEvent event) {
    List<Backlog> due;
    synchronized (this) {
      if (!shut.remove(event.life) || !shut.isEmpty()) {
        return;
      }
      due = List.copyOf(postponed);
      postponed.clear();
    }
    due.forEach(Backlog::flushIfAlive);
  }

  /** Whether the flush has to wait. It is then made when it can be. */
  synchronized boolean postpones(Backlog queue) {
    if (!shut.isEmpty()) {
      postponed.add(queue);
    }
    return !shut.isEmpty();
  }
}
