package pack.opencl.typed;

import java.util.Objects;

/**
 * The state of a command. Closing it neither waits for the command nor stops it. Whatever waits for
 * an event, polls it or asks for its callback first flushes the command's queue.
 */
public class Event extends Handle implements AutoCloseable {
  /** Null for a user event, and for one that raw calls made. */
  private final Backlog.Ticket ticket = Backlog.ticketOf(life);

  // pack:hole members Event

  /**
   * Has a callback called once, when the command has come so far or has failed.
   *
   * @param when The status to wait for, such as {@link ExecutionStatus#COMPLETE}.
   * @param callback It gets this event as a borrowed one, which is valid during the call.
   * @throws CLException if the driver reports an error
   * @throws IllegalStateException if this is closed
   */
  // describes clSetEventCallback
  public void onStatus(ExecutionStatus when, EventCallback callback) {
    Objects.requireNonNull(callback, "callback");
    var use = new Use(this);
    EventCallback once =
        (event, status) -> {
          try (use) {
            callback.call(event, status);
          }
        };
    try {
      if (Quirk.of(life) == Quirk.OCLGRIND && reportedStatus().value() <= 0) {
        callNow(once);
        return;
      }
      whenStatus(when, once);
    } catch (RuntimeException e) {
      use.close();
      throw e;
    }
    flush();
  }

  /**
   * {@return how far the command has come} A negative value is its error.
   *
   * @throws CLException if the driver reports an error
   * @throws IllegalStateException if this is closed
   */
  // describes CL_EVENT_COMMAND_EXECUTION_STATUS
  public ExecutionStatus commandExecutionStatus() {
    flush();
    ExecutionStatus status = reportedStatus();
    if (status.value() <= 0) {
      ended();
    }
    return status;
  }

  @Override
  void passTo(Handle receiver) {
    super.passTo(receiver);
    if (receiver.life != life.parent) {
      flush();
    }
  }

  /** As a driver would. */
  private void callNow(EventCallback callback) {
    ExecutionStatus status = reportedStatus();
    try {
      callback.call(new Event(functions, pointer, life, false), status);
    } catch (Throwable thrown) {
      Thread.currentThread()
          .getUncaughtExceptionHandler()
          .uncaughtException(Thread.currentThread(), thrown);
    }
  }

  /** Hands the command to its device. A driver may otherwise keep it back for ever. */
  private void flush() {
    if (ticket != null && !ticket.isFlushed() && life.enter()) {
      try {
        ticket.backlog().flush();
      } finally {
        life.leave();
      }
    }
  }

  /** The command is known to be over. */
  private void ended() {
    if (ticket != null) {
      ticket.backlog().forget(life);
    }
  }

  private static void ended(Event[] events) {
    for (Event event : events) {
      event.ended();
    }
  }
}
