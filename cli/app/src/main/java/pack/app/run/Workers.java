package pack.app.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pack.app.report.data.Findings;

/** Threads that take jobs from the scheduler, which is touched only under this object's lock. */
final class Workers {
  /** What a worker hands back: one of these, or the verdict of a job that has ended. */
  sealed interface Next permits Verdict, Next.Waits, Next.Expanded {
    Next WAITS = new Waits();

    /** The job has been made to wait for another, and is to start again after that. */
    record Waits() implements Next {}

    /** The job is a fanout, and these are its tasks. */
    record Expanded(List<Scheduler.Entry<Job>> members) implements Next {}
  }

  /** javac recurses deeply over long expressions. */
  private static final long STACK_SIZE = 16 << 20;

  private final Scheduler<Job> scheduler;
  private final Function<Job, Next> perform;
  private final Manner manner;
  private final CountDownLatch over = new CountDownLatch(1);
  private final long start = System.nanoTime();
  private int threads;
  private int idle;
  private int most;
  private volatile boolean failed;
  private volatile @Nullable Throwable crash;

  /** {@code perform} must not throw. */
  Workers(List<Scheduler.Entry<Job>> entries, Function<Job, Next> perform, Manner manner) {
    scheduler =
        new Scheduler<>(
            entries, (job, culprit) -> job.conclude(Verdict.blocked(culprit.label() + " failed")));
    this.perform = perform;
    this.manner = manner;
    most = manner.jobs();
  }

  /** Adds a worker. Where the system allows no more threads, the run goes on with those it has. */
  synchronized void start() {
    int number = threads;
    try {
      Thread.ofPlatform()
          .daemon()
          .stackSize(STACK_SIZE)
          .name("worker " + number)
          .start(() -> work(number));
      threads++;
      idle++;
    } catch (OutOfMemoryError e) {
      if (threads == 0) {
        throw new UncheckedIOException(
            new IOException("cannot start a thread. Raise the limit on processes (ulimit -u).", e));
      }
      most = threads;
    }
  }

  private void work(int number) {
    try {
      takeTurns(number);
    } catch (RuntimeException | Error e) {
      // Its ticket is lost, so the run could never end by itself.
      crash = e;
      over.countDown();
    }
  }

  private void takeTurns(int number) {
    for (var ticket = take(); ticket.isPresent(); ticket = take()) {
      Job job = ticket.get().item();
      long began = System.nanoTime() - start;
      Next next = perform.apply(job);
      job.worked(new Findings.Span(number, began, System.nanoTime() - start));
      handBack(ticket.get(), next);
    }
  }

  private synchronized Optional<Scheduler.Ticket<Job>> take() {
    Optional<Scheduler.Ticket<Job>> ticket = scheduler.poll();
    while (ticket.isEmpty() && !scheduler.isOver()) {
      try {
        wait();
      } catch (InterruptedException _) {
        // Left over from an action that has ended; it says nothing about the next.
      }
      ticket = scheduler.poll();
    }
    idle--;
    if (ticket.isEmpty()) {
      over.countDown();
      notifyAll();
    } else if (scheduler.mayHaveReady() && idle > 0) {
      notify();
    } else if (scheduler.mayHaveReady() && threads < most) {
      start();
    }
    return ticket;
  }

  private synchronized void handBack(Scheduler.Ticket<Job> ticket, Next next) {
    idle++;
    Job job = ticket.item();
    switch (next) {
      case Verdict verdict -> {
        job.conclude(verdict);
        if (!verdict.succeeded()) {
          failed = true;
          if (!manner.keepGoing()
              && job.node().isDeclared()
              && job.tests().isEmpty()
              && !job.isReview()) {
            scheduler.halt(ticket);
          }
        }
        scheduler.finish(ticket, verdict.succeeded());
      }
      case Next.Waits _ -> {
        job.retract();
        scheduler.defer(ticket);
      }
      case Next.Expanded expanded -> scheduler.expand(ticket, expanded.members());
    }
  }

  /** Makes a running job need another. */
  synchronized Scheduler.Wait await(Job job, Job other) {
    return scheduler.await(job, other);
  }

  /** Whether any job has failed so far. */
  boolean hasFailed() {
    return failed;
  }

  /** What ended a worker outside any job, such as a lack of memory. */
  Optional<Throwable> crash() {
    return Optional.ofNullable(crash);
  }

  /** Starts nothing more. */
  synchronized void stop() {
    scheduler.stop();
    notifyAll();
  }

  /** Whether every job that will end has. */
  boolean await(Duration limit) throws InterruptedException {
    return over.await(limit.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Such as {@code 3/10}. */
  synchronized String progress() {
    return scheduler.ended() + "/" + scheduler.total();
  }
}
