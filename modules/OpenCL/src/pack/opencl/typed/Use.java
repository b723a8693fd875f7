package pack.opencl.typed;

import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps an object from being released until this is closed. Closing twice does nothing. */
final class Use implements AutoCloseable {
  private final AtomicBoolean open = new AtomicBoolean(true);
  private final Life life;

  Use(Handle object) {
    object.beginUse();
    life = object.life;
  }

  @Override
  public void close() {
    if (open.getAndSet(false)) {
      life.leave();
    }
  }
}
