package pack.stages.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import javax.lang.model.SourceVersion;
import pack.api.Nearest;
import pack.api.PackException;
import pack.support.Folder;
import pack.support.ReproducibleZip;
import pack.support.TextFile;

/** A reproducible jar: entries in order of name, all with one fixed time. */
final class Jar {
  private static final Attributes.Name MODULE_NAME = new Attributes.Name("Automatic-Module-Name");

  private final SortedMap<String, Path> entries = new TreeMap<>();
  private final Manifest manifest;

  Jar(Path classes, Map<String, Path> resources, JavacSettings settings) throws IOException {
    entries.putAll(resources);
    entries.putAll(Folder.files(classes));
    manifest = manifest(settings);
  }

  /**
   * Makes the jar a named module, unless its sources declare one.
   *
   * @return why that cannot be done
   */
  Optional<String> addModuleInfo(List<Path> classpath, Path scratch) throws IOException {
    if (entries.containsKey(ModuleInfo.FILE)) {
      return Optional.empty();
    }
    Attributes main = manifest.getMainAttributes();
    String name = main.getValue(MODULE_NAME);
    if (name == null) {
      return Optional.of("no package holds all the others, and \"moduleName\" is not set");
    }
    var info = new ModuleInfo(entries, classpath);
    if (info.obstacle(name).isEmpty()) {
      byte[] bytes =
          info.bytes(name, Optional.ofNullable(main.getValue(Attributes.Name.MAIN_CLASS)));
      entries.put(ModuleInfo.FILE, Files.write(scratch.resolve(ModuleInfo.FILE), bytes));
    }
    return info.obstacle(name);
  }

  void write(Path target) throws IOException {
    try (var zip = new ReproducibleZip(target)) {
      var folders = new HashSet<String>();
      begin(zip, JarFile.MANIFEST_NAME, folders);
      manifest.write(zip);
      for (var entry : entries.entrySet()) {
        if (!entry.getKey().equals(JarFile.MANIFEST_NAME)) {
          begin(zip, entry.getKey(), folders);
          Files.copy(entry.getValue(), zip);
        }
      }
    }
  }

  /** Starts an entry, after those of its folders: class path scanners look for them. */
  private static void begin(ReproducibleZip zip, String name, Set<String> folders)
      throws IOException {
    String parent = name.substring(0, name.lastIndexOf('/', name.length() - 2) + 1);
    if (!parent.isEmpty() && folders.add(parent)) {
      begin(zip, parent, folders);
    }
    zip.begin(name);
  }

  private Manifest manifest(JavacSettings settings) throws IOException {
    var made = new Manifest();
    Path own = entries.get(JarFile.MANIFEST_NAME);
    if (own != null) {
      // The JDK's reader drops a last line that has no line end.
      String text = TextFile.read(own, JarFile.MANIFEST_NAME) + "\n";
      try {
        made.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
      } catch (IOException e) {
        throw new PackException(JarFile.MANIFEST_NAME + ": " + e.getMessage(), e);
      }
    }
    Attributes main = made.getMainAttributes();
    main.putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");

    if (settings.moduleName().isPresent()) {
      String name = settings.moduleName().get();
      if (!SourceVersion.isName(name)) {
        throw new PackException("The moduleName \"" + name + "\" is not a Java name like a.b.c");
      }
      main.put(MODULE_NAME, name);
    } else if (!entries.containsKey(ModuleInfo.FILE)) {
      rootPackage().ifPresent(name -> main.putIfAbsent(MODULE_NAME, name));
    }
    if (settings.mainClass().isPresent()) {
      String name = settings.mainClass().get();
      if (!entries.containsKey(name.replace('.', '/') + ".class")) {
        throw new PackException(
            "The mainClass \"" + name + "\" is not in the jar. " + Nearest.hint(name, classes()));
      }
      main.put(Attributes.Name.MAIN_CLASS, name);
    }
    return made;
  }

  private List<String> classes() {
    return entries.keySet().stream()
        .filter(name -> name.endsWith(".class"))
        .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
        .toList();
  }

  /** The innermost package that holds every class. */
  private Optional<String> rootPackage() {
    List<String> classes = classes();
    if (classes.isEmpty()) {
      return Optional.empty();
    }
    String first = classes.getFirst();
    for (int end = first.lastIndexOf('.'); end > 0; end = first.lastIndexOf('.', end - 1)) {
      String prefix = first.substring(0, end + 1);
      if (classes.stream().allMatch(name -> name.startsWith(prefix))) {
        return Optional.of(first.substring(0, end));
      }
    }
    return Optional.empty();
  }
}
