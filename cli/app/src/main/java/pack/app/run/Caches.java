package pack.app.run;

import org.jspecify.annotations.Nullable;
import pack.api.Caching;
import pack.api.Task;
import pack.app.cache.Cache;
import pack.app.cache.Policy;
import pack.app.disk.Layout;
import pack.app.report.console.Console;

/** A run's cache, which is opened for the first stale task that may use it. */
final class Caches implements AutoCloseable {
  private final Layout layout;
  private final Console console;
  private final Manner manner;
  private volatile @Nullable Cache cache;

  Caches(Layout layout, Console console, Manner manner) {
    this.layout = layout;
    this.console = console;
    this.manner = manner;
  }

  boolean serve(Job job, Task task) {
    return job.node().unit().caching() != Caching.NONE
        && (!job.node().readings().isEmpty() || task.reportsReads())
        && (manner.cache().isEmpty() || manner.cache().get().size() > 0);
  }

  synchronized Cache get() {
    Cache open = cache;
    if (open == null) {
      Policy policy = manner.cache().orElse(Policy.USUAL);
      open =
          new Cache(
              layout.root(), layout.state().resolve("cache"), policy, manner.dry(), console::note);
      cache = open;
    }
    return open;
  }

  void interrupt() {
    Cache open = cache;
    if (open != null) {
      open.interrupt();
    }
  }

  @Override
  public void close() {
    Cache open = cache;
    if (open != null) {
      open.close();
    }
  }
}
