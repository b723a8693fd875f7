package pack.stages.opencl.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import pack.support.TextFile;

/** Lists the drivers of the machine that it runs on, without loading any. */
public final class Installed {
  /** Stands for whatever the loader finds by itself, on a system with no .icd files. */
  public static final Entry LOADER = new Entry("", "");

  public static final boolean WINDOWS = File.separatorChar == '\\';

  static final String LIBRARY_FOLDERS =
      "/usr/lib/x86_64-linux-gnu:/usr/lib/aarch64-linux-gnu:/usr/lib64";

  private static final String SYSTEM = "/etc/OpenCL/vendors";
  private static final String OCLGRIND = "liboclgrind-rt-icd.so";
  private static final String NVIDIA = "libnvidia-opencl.so.1";
  private static final int LONGEST_PATH = 4096;

  private Installed() {}

  /**
   * A driver.
   *
   * @param name the name of its .icd file, or else of its library
   * @param library what the loader would open; empty if the .icd file names nothing
   */
  public record Entry(String name, String library) {}

  /** Sends the list, for a machine behind a launcher. */
  public static void main(String[] arguments) {
    for (Entry entry : find(System.getenv(), Path.of(""))) {
      Wire.send("driver", entry.name, entry.library);
    }
  }

  /** What a loader finds in this environment, for a process whose working folder is {@code dir}. */
  public static List<Entry> find(Map<String, String> env, Path dir) {
    if (WINDOWS) {
      return List.of(LOADER);
    }
    var found = new ArrayList<Entry>();
    String named = env.getOrDefault("OCL_ICD_VENDORS", "");
    String moved = env.getOrDefault("OPENCL_VENDOR_PATH", "");
    Path system = dir.resolve(moved.isEmpty() ? SYSTEM : moved);
    if (named.isEmpty()) {
      addFolder(system, dir, found);
    } else if (Files.isDirectory(dir.resolve(named))) {
      addFolder(dir.resolve(named), dir, found);
    } else {
      boolean inSystem = named.endsWith(".icd") && Files.exists(system.resolve(named));
      found.add(entry(inSystem ? system.resolve(named).toString() : named, dir));
    }
    // Whoever names a folder of drivers wants no others.
    boolean usual = named.isEmpty() && moved.isEmpty();
    String conda = env.getOrDefault("CONDA_PREFIX", "");
    if (usual && !conda.isEmpty()) {
      addFolder(dir.resolve(conda + SYSTEM), dir, found);
    }
    for (String library : env.getOrDefault("OCL_ICD_FILENAMES", "").split(":")) {
      if (!library.isEmpty()) {
        found.add(entry(library, dir));
      }
    }
    if (found.isEmpty()) {
      found.add(LOADER);
    }
    if (usual) {
      addUnregistered(OCLGRIND, besidePrograms(env), found);
      addUnregistered(NVIDIA, libraryFolders(env), found);
    }
    return found;
  }

  /** Oclgrind installs no .icd file, and a container is often given NVIDIA's library without. */
  private static void addUnregistered(String library, List<File> folders, List<Entry> found) {
    for (Entry entry : found) {
      if (entry.library.contains(library.substring(0, library.indexOf('.')))) {
        return;
      }
    }
    for (File folder : folders) {
      if (folder.isAbsolute() && new File(folder, library).isFile()) {
        found.add(new Entry(library, new File(folder, library).getPath()));
        return;
      }
    }
  }

  private static List<File> besidePrograms(Map<String, String> env) {
    var folders = new ArrayList<File>();
    for (String bin : (env.getOrDefault("PATH", "") + ":/usr/local/bin:/usr/bin").split(":")) {
      for (String lib : List.of("lib/oclgrind", "lib64/oclgrind", "lib", "lib64")) {
        folders.add(new File(new File(bin).getParent(), lib));
      }
    }
    return folders;
  }

  private static List<File> libraryFolders(Map<String, String> env) {
    String search = env.getOrDefault("LD_LIBRARY_PATH", "") + ":" + LIBRARY_FOLDERS;
    var folders = new ArrayList<File>();
    for (String folder : search.split(":")) {
      folders.add(new File(folder));
    }
    return folders;
  }

  private static void addFolder(Path folder, Path dir, List<Entry> found) {
    for (String name : names(folder.toFile())) {
      if (name.endsWith(".icd")) {
        found.add(entry(folder.resolve(name).toString(), dir));
      }
    }
  }

  /** Those in a folder, sorted; none if it cannot be read. */
  static Set<String> names(File folder) {
    String[] names = folder.list();
    return new TreeSet<>(names == null ? List.of() : List.of(names));
  }

  /** The driver that an .icd file or a library stands for. */
  public static Entry entry(String file, Path dir) {
    String library = file.endsWith(".icd") ? firstLine(dir.resolve(file)) : file;
    boolean path = library.contains("/") || library.contains(File.separator);
    return new Entry(
        new File(file).getName(),
        path ? dir.resolve(library).toAbsolutePath().toString() : library);
  }

  private static String firstLine(Path file) {
    try (var in = Files.newInputStream(file)) {
      String text = TextFile.withoutMark(new String(in.readNBytes(LONGEST_PATH), UTF_8));
      return text.contains("\0") ? "" : text.strip().split("\n")[0].strip();
    } catch (IOException _) {
      return "";
    }
  }
}
