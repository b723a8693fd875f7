package pack.app.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import pack.app.report.data.Findings;

/** Threads that take jobs from the scheduler, which is touched only under this object's lock. */
final class Workers {
  /** What a worker hands back. */
  sealed interface Next {
    /** The job has ended. */
    record Done(Verdict verdict) implements Next {}

    /** The job is a fanout, and these are its steps. */
    record Expanded(List<Scheduler.Entry<Job>> steps) implements Next {}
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

  /** {@code perform} must not throw. */
  Workers(List<Scheduler.Entry<Job>> entries, Function<Job, Next> perform, Manner manner) {
    scheduler =
        new Scheduler<>(
            entries, (job, culprit) -> job.conclude(Verdict.blocked(culprit.label() + " failed")));
    this.perform = perform;
    this.manner = manner;
  }

  synchronized void start() {
    int number = threads++;
    idle++;
    Thread.ofPlatform()
        .daemon()
        .stackSize(STACK_SIZE)
        .name("worker " + number)
        .start(() -> work(number));
  }

  private void work(int number) {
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
    } else if (scheduler.mayHaveReady() && threads < manner.jobs()) {
      start();
    }
    return ticket;
  }

  private synchronized void handBack(Scheduler.Ticket<Job> ticket, Next next) {
    idle++;
    Job job = ticket.item();
    if (next instanceof Next.Done(Verdict verdict)) {
      job.conclude(verdict);
      scheduler.finish(ticket, verdict.succeeded());
      if (!verdict.succeeded() && !manner.keepGoing() && job.isTop() && job.tests().isEmpty()) {
        scheduler.stop();
      }
    } else if (next instanceof Next.Expanded expanded) {
      scheduler.expand(ticket, expanded.steps());
    }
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
