package pack.opencl.typed;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets one thread at a time at a kernel, since {@code clSetKernelArg} is the one command that is
 * not thread-safe. It costs one atomic operation. A monitor or a {@code ReentrantLock} costs two,
 * which is as much as the call itself.
 */
class KernelLock {
  private static final VarHandle OWNER;
  private static final long FREE = 0;
  private static final long ENDED = -1;
  private static final long PAUSE_NANOS = 20_000;

  static {
    try {
      OWNER = MethodHandles.lookup().findVarHandle(KernelLock.class, "owner", long.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A thread's id, or one of the two constants. */
  private volatile long owner;

  final void lock() {
    long thread = Thread.currentThread().threadId();
    while (!OWNER.compareAndSet(this, FREE, thread)) {
      long other = owner;
      if (other == ENDED || other == thread) {
        throw new IllegalStateException(
            other == ENDED
                ? "the kernel is closed"
                : "a callback cannot use the kernel of the call that it interrupts");
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  final void unlock() {
    OWNER.setRelease(this, FREE);
  }

  /** Waits for the thread that has it, and refuses all others from now on. */
  final void lockForGood() {
    lock();
    owner = ENDED;
  }
}
