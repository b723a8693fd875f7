package pack.openglabc;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Calls a function once for each frame, on the calling thread. It is immutable and reusable. */
public final class RedrawLoop {
  private static final double NANOS_PER_SECOND = 1e9;

  /**
   * One turn of the loop.
   *
   * @param index counted from 0
   * @param seconds since the first frame
   * @param delta seconds since the frame before, or 0 for the first
   */
  public record Frame(long index, double seconds, double delta) {}

  /**
   * Draws a frame.
   *
   * @param <E> what it may throw, which ends the loop
   */
  @FunctionalInterface
  public interface Redraw<E extends Exception> {
    /**
     * Draws.
     *
     * @param frame its number and time
     * @throws E to end the loop
     */
    void draw(Frame frame) throws E;
  }

  private final double framesPerSecond;
  private final boolean realTime;
  private final long frames;
  private final BooleanSupplier done;

  private RedrawLoop(double framesPerSecond, boolean realTime, long frames, BooleanSupplier done) {
    if (!(framesPerSecond > 0)) {
      throw new IllegalArgumentException("frames per second must be above 0: " + framesPerSecond);
    }
    if (frames < 0) {
      throw new IllegalArgumentException("the number of frames is negative: " + frames);
    }
    this.framesPerSecond = framesPerSecond;
    this.realTime = realTime;
    this.frames = frames;
    this.done = done;
  }

  /**
   * Makes a loop for recordings and tests, which never waits and gives the same times on every run.
   *
   * @param framesPerSecond frame {@code n} has the time {@code n / framesPerSecond}
   * @return a loop with no end
   */
  public static RedrawLoop fixedStep(double framesPerSecond) {
    return new RedrawLoop(framesPerSecond, false, Long.MAX_VALUE, () -> false);
  }

  /**
   * Makes a loop for a window, whose times are the clock's. It does not hurry after a slow frame.
   *
   * @param framesPerSecond the most that it draws; infinity leaves the pace to the buffer swap
   * @return a loop with no end
   */
  public static RedrawLoop realTime(double framesPerSecond) {
    return new RedrawLoop(framesPerSecond, true, Long.MAX_VALUE, () -> false);
  }

  /**
   * Limits the number of frames.
   *
   * @param count the most to draw
   * @return the changed loop
   */
  public RedrawLoop frames(long count) {
    return new RedrawLoop(framesPerSecond, realTime, count, done);
  }

  /**
   * Adds a reason to stop, such as a window's close button.
   *
   * @param condition asked before each frame
   * @return the changed loop
   */
  public RedrawLoop until(BooleanSupplier condition) {
    return new RedrawLoop(
        framesPerSecond, realTime, frames, () -> done.getAsBoolean() || condition.getAsBoolean());
  }

  /**
   * Runs the loop. An interrupt ends it too, and leaves the thread interrupted.
   *
   * @param <E> what {@code redraw} may throw
   * @param redraw draws a frame, and in a window swaps the buffers
   * @return how many frames were drawn
   * @throws E if {@code redraw} does
   */
  public <E extends Exception> long run(Redraw<E> redraw) throws E {
    long start = System.nanoTime();
    double previous = 0;
    long index = 0;
    for (; index < frames; index++) {
      if (realTime && index > 0) {
        sleep(previous + 1 / framesPerSecond - secondsSince(start));
      }
      if (Thread.currentThread().isInterrupted() || done.getAsBoolean()) {
        break;
      }
      double seconds = realTime && index > 0 ? secondsSince(start) : index / framesPerSecond;
      redraw.draw(new Frame(index, seconds, seconds - previous));
      previous = seconds;
    }
    return index;
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / NANOS_PER_SECOND;
  }

  private static void sleep(double seconds) {
    try {
      Thread.sleep(Duration.ofNanos((long) Math.ceil(seconds * NANOS_PER_SECOND)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
