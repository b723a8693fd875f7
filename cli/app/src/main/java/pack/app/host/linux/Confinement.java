package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import pack.api.PackException;
import pack.app.host.Running;
import pack.app.sandbox.Sandbox;

/**
 * Starts a process in a sandbox. Landlock limits its writes. Reads need more: Landlock can only
 * open a whole folder, and a linker must read back the file that it makes without being able to
 * read the one beside it. So seccomp holds up each call that names a file until a thread of pack
 * has judged it, which also tells pack what was refused.
 */
final class Confinement {
  private static final int NOT_YET = -2;
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int SET_MODE_FILTER = 1;
  private static final int WITH_LISTENER_AT_FULL_SPEED = 8 | 4;
  private static final int DEAF_TO_SIGNALS = 32;
  private static final long RECEIVE = 0xc0502100L;
  private static final long SEND = 0xc0182101L;
  private static final int POLLIN = 1;
  private static final int CONTINUE = 1;
  private static final int EACCES = 13;

  // The layouts of seccomp_notif and seccomp_notif_resp.
  private static final int NOTICE_SIZE = 80;
  private static final int THREAD_AT = 8;
  private static final int NUMBER_AT = 16;
  private static final int ARGUMENTS_AT = 32;
  private static final int REPLY_SIZE = 24;
  private static final int ERROR_AT = 16;
  private static final int FLAGS_AT = 20;

  private final Sandbox sandbox;
  private volatile int listener = NOT_YET;

  private Confinement(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /** Throws if this system has no Landlock. */
  static void require() {
    if (!FileCall.isKnownProcessor() || Landlock.version() < 1) {
      throw new PackException(
          "--sandbox needs Landlock, which is in Linux 5.13 and later on x86-64 and ARM64. This system lacks it, or has it turned off.");
    }
  }

  /** Calls {@code spawn} on a thread that is bound by the sandbox, and ends with the call. */
  static int within(Sandbox sandbox, IntSupplier spawn) throws IOException {
    var confinement = new Confinement(sandbox);
    var result = new CompletableFuture<Integer>();
    try (var landlock = new Landlock(sandbox);
        Arena arena = Arena.ofShared()) {
      long filter = FileCall.filter(arena);
      Thread judge = Running.thread(confinement::judgeAll);
      try {
        Running.thread(() -> {
          try {
            confinement.enter(landlock, filter, judge);
            result.complete(spawn.getAsInt());
          } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
          }
        });
        return result.join();
      } finally {
        confinement.announce(-1, judge);
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof PackException cause ? cause : e;
    }
  }

  private void enter(Landlock landlock, long filter, Thread judge) {
    Libc.call("prctl", PR_SET_NO_NEW_PRIVS, 1);
    int call = FileCall.seccomp();
    int flags = WITH_LISTENER_AT_FULL_SPEED;
    int made = Libc.call("syscall", call, SET_MODE_FILTER, flags | DEAF_TO_SIGNALS, filter);
    if (made < 0) {
      // Linux has the second flag from 5.19 on.
      made = Libc.call("syscall", call, SET_MODE_FILTER, flags, filter);
    }
    announce(made, judge);
    if (made < 0 || !landlock.bindThisThread()) {
      throw new PackException(
          "--sandbox cannot confine a command here: the system refused a seccomp listener or Landlock's rules. Is pack itself in a sandbox?");
    }
  }

  private void announce(int descriptor, Thread judge) {
    if (listener == NOT_YET) {
      listener = descriptor;
      LockSupport.unpark(judge);
    }
  }

  /** Answers until the last confined process has gone. */
  private void judgeAll() {
    while (listener == NOT_YET) {
      LockSupport.park();
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment poll = arena.allocateFrom(JAVA_INT, listener, POLLIN);
      MemorySegment notice = arena.allocate(NOTICE_SIZE, Long.BYTES);
      MemorySegment reply = arena.allocate(REPLY_SIZE, Long.BYTES);
      while (listener >= 0) {
        if (Libc.call("poll", poll.address(), 1, -1) > 0) {
          if ((poll.getAtIndex(JAVA_SHORT, 3) & POLLIN) == 0) {
            return;
          }
          if (Libc.call("ioctl", listener, RECEIVE, notice.fill((byte) 0).address()) == 0) {
            answer(notice, reply);
          }
        }
      }
    } finally {
      Libc.call("close", listener);
    }
  }

  private void answer(MemorySegment notice, MemorySegment reply) {
    boolean allowed =
        Request.isAllowed(
            sandbox,
            notice.get(JAVA_INT, THREAD_AT),
            FileCall.of(notice.get(JAVA_INT, NUMBER_AT)),
            notice.asSlice(ARGUMENTS_AT).toArray(JAVA_LONG));
    reply.set(JAVA_LONG, 0, notice.get(JAVA_LONG, 0));
    reply.set(JAVA_INT, ERROR_AT, allowed ? 0 : -EACCES);
    reply.set(JAVA_INT, FLAGS_AT, allowed ? CONTINUE : 0);
    Libc.call("ioctl", listener, SEND, reply.address());
  }
}
