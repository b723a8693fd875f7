package pack.opencl.typed;

import java.util.List;

/** The host memory of a command that is being enqueued. It is given back if that fails. */
final class Loan implements AutoCloseable {
  private final Backlog backlog;
  private List<HostUse> memory;

  Loan(Backlog backlog, List<HostUse> memory) {
    this.backlog = backlog;
    this.memory = memory;
  }

  /** Extends it until the command has ended, and gives the event. */
  Event until(Event enqueued) {
    List<HostUse> lent = memory;
    memory = List.of();
    if (!lent.isEmpty()) {
      backlog.add(enqueued, lent);
    }
    return enqueued;
  }

  @Override
  public void close() {
    memory.forEach(HostUse::end);
  }
}
