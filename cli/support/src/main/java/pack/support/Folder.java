package pack.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Looks into folders, and makes them. */
public final class Folder {
  private Folder() {}

  /** Whether it is a folder with nothing in it, as a submodule is in a plain clone. */
  public static boolean isEmpty(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.findAny().isEmpty();
    }
  }

  /** The files at any depth, by their paths within it. An input's are in {@code Work.files}. */
  public static SortedMap<String, Path> files(Path folder) throws IOException {
    var files = new TreeMap<String, Path>();
    try (Stream<Path> all = Files.walk(folder)) {
      all.filter(Files::isRegularFile).forEach(it -> files.put(Slashes.within(folder, it), it));
    }
    return files;
  }

  /** Makes the folders above a file that is about to be written, and gives the file. */
  public static Path makeFor(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return file;
  }
}
