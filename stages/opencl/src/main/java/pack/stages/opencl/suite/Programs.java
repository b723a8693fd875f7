package pack.stages.opencl.suite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Folders;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.expect.ExpectationFile;

/**
 * The Java programs under an instance's {@code programs} folders.
 *
 * @param shared for each folder, the sources that have no expectation file
 */
public record Programs(List<Standalone> tests, Map<Path, List<Path>> shared) {
  private static final String JAVA = ".java";

  /**
   * Finds them, and reads their expectations.
   *
   * @param built the folder under which each is compiled
   */
  public static Programs find(List<String> roots, Path built, Folders folders, Work work)
      throws IOException {
    var found = new LinkedHashMap<Path, Path>();
    var shared = new LinkedHashMap<Path, List<Path>>();
    var data = new HashMap<Path, List<Input>>();
    for (String folder : roots) {
      Path root = folders.resolve(folder);
      if (!Files.isDirectory(root)) {
        work.log().warning("programs: there is no folder " + folder);
        continue;
      }
      var files = new LinkedHashSet<>(work.files(Input.of(root).ifPresent()));
      var sources = new ArrayList<Path>();
      var others = new ArrayList<Input>();
      for (Path file : files) {
        if (file.toString().endsWith(ExpectationFile.SUFFIX)) {
          Path source = Path.of(stem(file, ExpectationFile.SUFFIX) + JAVA);
          if (!files.contains(source)) {
            throw new PackException(
                folders.show(file) + " has no program: there is no " + source.getFileName());
          }
        } else if (!file.toString().endsWith(JAVA)) {
          others.add(Input.of(file));
        } else if (files.contains(expectationOf(file))) {
          found.putIfAbsent(file, root);
        } else {
          sources.add(file);
        }
      }
      shared.put(root, sources);
      data.put(root, others);
    }
    var tests = new ArrayList<Standalone>();
    for (var entry : names(found, folders).entrySet()) {
      Path source = entry.getKey();
      Path root = requireNonNull(found.get(source));
      var program = new Standalone.Program(source, root, built.resolve(Slug.of(entry.getValue())));
      var file = new ExpectationFile(expectationOf(source), folders.show(expectationOf(source)));
      var inputs = new ArrayList<>(data.getOrDefault(root, List.of()));
      inputs.add(Input.of(program.built()));
      tests.add(new Standalone(entry.getValue(), program, file.read(), Optional.of(file), inputs));
    }
    return new Programs(tests, shared);
  }

  /** A program is named by its path within its folder, unless two would then have one name. */
  private static Map<Path, String> names(Map<Path, Path> roots, Folders folders) {
    var names = new LinkedHashMap<Path, String>();
    var uses = new HashMap<String, Integer>();
    roots.forEach((source, root) -> names.put(source, stem(root.relativize(source), JAVA)));
    names.values().forEach(name -> uses.merge(name, 1, Integer::sum));
    names.replaceAll((source, name) ->
        uses.getOrDefault(name, 1) == 1 ? name : stem(Path.of(folders.show(source)), JAVA));
    return names;
  }

  private static Path expectationOf(Path source) {
    return Path.of(stem(source, JAVA) + ExpectationFile.SUFFIX);
  }

  private static String stem(Path file, String suffix) {
    return file.toString().substring(0, file.toString().length() - suffix.length());
  }
}
