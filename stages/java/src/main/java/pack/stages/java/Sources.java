package pack.stages.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pack.api.Folders;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Work;
import pack.support.Slashes;

/**
 * The files of a compilation.
 *
 * @param resources every other file, by its path in the jar
 */
record Sources(List<SourceFile> java, SortedMap<String, Path> resources) {
  /**
   * Sorts the files of some folders into sources and resources.
   *
   * @param originals the folder from which earlier stages copied the hand-written sources
   */
  static Sources find(List<Path> roots, Optional<Path> originals, Folders folders, Work work)
      throws IOException {
    var java = new ArrayList<SourceFile>();
    var resources = new TreeMap<String, Path>();
    var seen = new HashMap<String, Path>();
    for (Path folder : roots) {
      if (!Files.isDirectory(folder)) {
        throw new PackException(
            folders.show(folder) + " is not a folder. \"sources\" names the roots of packages.");
      }
      for (Path file : work.files(Input.of(folder))) {
        String name = Slashes.within(folder, file);
        Path other = seen.put(name, file);
        if (other != null) {
          throw new PackException(
              "%s and %s would have the same path in the jar. Remove one."
                  .formatted(folders.show(other), folders.show(file)));
        }
        if (name.endsWith(".java")) {
          java.add(new SourceFile(file, name, originals.map(from -> from.resolve(name)), folders));
        } else {
          resources.put(name, file);
        }
      }
    }
    if (java.isEmpty()) {
      throw new PackException(
          "There is no .java file in "
              + roots.stream().map(folders::show).collect(Collectors.joining(" or ")));
    }
    java.sort(Comparator.comparing(SourceFile::name));
    return new Sources(java, resources);
  }

  boolean declareModule() {
    return java.stream().anyMatch(file -> file.name().equals("module-info.java"));
  }
}
