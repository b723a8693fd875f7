package pack.stages.release.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Work;
import pack.support.ReproducibleZip;
import pack.support.Slashes;
import pack.support.TextFile;

/** Collects a zip file whose bytes depend only on the names and contents of its entries. */
final class Zip {
  private final SortedMap<String, Path> entries = new TreeMap<>();
  private final Work work;
  private final Folders folders;

  Zip(Work work, Folders folders) {
    this.work = work;
    this.folders = folders;
  }

  /** Adds a file, if it exists. */
  Zip file(String name, Path file) {
    Path absolute = folders.root().resolve(file);
    if (Files.isRegularFile(absolute)) {
      entries.put(name, absolute);
    }
    return this;
  }

  /** Adds the files of a folder, if it exists, with a prefix on their relative paths. */
  Zip folder(String prefix, Path folder) throws IOException {
    Path absolute = folders.root().resolve(folder);
    for (Path file : work.files(Input.of(folder).ifPresent())) {
      entries.put(prefix + Slashes.within(absolute, file), file);
    }
    return this;
  }

  void write(Path target) throws IOException {
    try (var out = new ReproducibleZip(target)) {
      for (var named : entries.entrySet()) {
        out.begin(named.getKey());
        if (named.getKey().matches(".*\\.(java|yaml)")) {
          // A checkout on Windows may have other line ends.
          out.write(TextFile.read(named.getValue(), folders).getBytes(UTF_8));
        } else {
          Files.copy(named.getValue(), out);
        }
      }
    }
  }
}
