package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import pack.api.Instance;
import pack.api.Log;
import pack.api.TestResult;
import pack.stages.opencl.known.Entry;
import pack.stages.opencl.known.Known;
import pack.stages.opencl.known.ListFile;
import pack.stages.opencl.known.ListUpdate;
import pack.stages.opencl.run.Column;

/** An instance's {@code known} folder, as it was when its tests began. */
final class Lists {
  private final Instance instance;
  private final List<Column> columns;
  private final Shared shared;
  private final Optional<Path> folder;
  private final List<ListFile> files;

  /** {@code columns} are all of this machine's, whatever the filters say. */
  Lists(TestSettings settings, Instance instance, List<Column> columns, Shared shared)
      throws IOException {
    this.instance = instance;
    this.columns = columns;
    this.shared = shared;
    folder = settings.known().map(instance.folders()::resolve);
    files = folder.isPresent() ? ListFile.in(folder.get(), instance.folders()) : List.of();
  }

  Optional<Known> on(Column column) {
    return folder.map(_ -> Known.of(files, column));
  }

  void noteIdle(Log log) {
    for (ListFile file : files) {
      if (columns.stream().noneMatch(file::isFor)) {
        log.note(file.shown() + " matches no platform of this machine");
      }
    }
  }

  /**
   * Warns of the entries that name no test. Instances that share the folder answer together.
   *
   * @param excused whether an entry names a test of a column, or may name one that went unseen
   */
  void warn(BiPredicate<Entry, Column> excused, Log log) {
    var used = new LinkedHashMap<String, Boolean>();
    for (ListFile file : files) {
      List<Column> served = columns.stream().filter(file::isFor).toList();
      for (Entry entry : served.isEmpty() ? List.<Entry>of() : file.entries()) {
        used.put(
            "%s:%d: \"%s\" names no test".formatted(entry.file(), entry.line(), entry.text()),
            served.stream().anyMatch(column -> excused.test(entry, column)));
      }
    }
    folder.ifPresent(path -> shared.unusedByAll(instance, path, used).forEach(log::warning));
  }

  void update(List<TestResult> results, Log log) throws IOException {
    // Another instance may have the same folder, and may just have rewritten it.
    synchronized (shared) {
      if (folder.isPresent()) {
        new ListUpdate(folder.get(), columns, instance.folders()).apply(results, log);
      }
    }
  }
}
