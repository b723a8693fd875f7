package pack.stages.opencl.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Describes the OpenGL drivers of the machine that it runs on, without loading any. Which one a
 * test gets depends on how it opens its context, so all that it could get count.
 */
public final class Graphics {
  private static final List<String> VARIABLES =
      List.of("MESA_", "GALLIUM_", "LP_", "LIBGL_", "EGL_", "__EGL_", "__GL", "__NV_", "DRI_");
  private static final List<String> LIBRARIES =
      List.of(
          "libGL",
          "libEGL",
          "libOpenGL",
          "libOSMesa",
          "libglapi",
          "libgallium",
          "libLLVM",
          "libdrm",
          "libgbm",
          "libnvidia-");
  private static final String VENDORS = "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d";
  private static final int LARGEST_VENDOR_FILE = 1 << 16;

  private final Map<String, String> env;
  private final File dir;
  private final Map<String, String> facts = new TreeMap<>();

  private Graphics(Map<String, String> env, File dir) {
    this.env = env;
    this.dir = dir;
  }

  /** Sends the text, for a machine behind a launcher. */
  public static void main(String[] arguments) throws IOException {
    Wire.send("graphics", fingerprint(System.getenv(), new File("").getAbsoluteFile()));
  }

  /** Whether a variable counts in the {@link #fingerprint}. */
  public static boolean heeds(String variable) {
    return variable.equals("LD_LIBRARY_PATH") || startsWithAny(variable, VARIABLES);
  }

  /** Text that changes when a driver does, for a process with this environment and folder. */
  public static String fingerprint(Map<String, String> env, File dir) throws IOException {
    var graphics = new Graphics(env, dir);
    for (var variable : env.entrySet()) {
      if (startsWithAny(variable.getKey(), VARIABLES)) {
        graphics.facts.put(variable.getKey(), variable.getValue());
      }
    }
    // The driver of macOS, and the kernel's half of any other, come with the system.
    graphics.facts.put("system", System.getProperty("os.version"));
    if (Installed.WINDOWS) {
      graphics.addWindows();
    } else {
      graphics.addUnix();
    }
    var text = new StringBuilder();
    for (var fact : graphics.facts.entrySet()) {
      text.append(fact.getKey()).append('\0').append(fact.getValue()).append('\0');
    }
    return text.toString();
  }

  /** Every version of a graphics card's driver has a folder of its own in the store. */
  private void addWindows() {
    var system = new File(System.getenv("SystemRoot"), "System32");
    add(new File(system, "opengl32.dll"));
    facts.put("store", Installed.names(new File(system, "DriverStore/FileRepository")).toString());
  }

  private void addUnix() throws IOException {
    var folders = new ArrayList<>(paths(env.getOrDefault("LD_LIBRARY_PATH", "")));
    folders.addAll(paths(Installed.LIBRARY_FOLDERS + ":/usr/lib:/usr/local/lib"));
    var modules = new ArrayList<>(paths(env.getOrDefault("LIBGL_DRIVERS_PATH", "")));
    for (File folder : folders) {
      modules.add(new File(folder, "dri"));
      String[] names = folder.list();
      for (String name : names == null ? new String[0] : names) {
        if (startsWithAny(name, LIBRARIES) && name.contains(".so")) {
          add(new File(folder, name));
        }
      }
    }
    for (File folder : modules) {
      for (String name : Installed.names(folder)) {
        add(new File(folder, name));
      }
    }
    var vendors = new ArrayList<>(paths(env.getOrDefault("__EGL_VENDOR_LIBRARY_FILENAMES", "")));
    for (File folder : paths(env.getOrDefault("__EGL_VENDOR_LIBRARY_DIRS", VENDORS))) {
      for (String name : Installed.names(folder)) {
        vendors.add(new File(folder, name));
      }
    }
    for (File vendor : vendors) {
      addVendor(vendor, folders);
    }
  }

  /** One of glvnd's files, with the library that it names wherever that may be found. */
  private void addVendor(File file, List<File> folders) throws IOException {
    if (!file.isFile() || !file.canRead() || file.length() > LARGEST_VENDOR_FILE) {
      return;
    }
    String json = new String(Files.readAllBytes(file.toPath()), UTF_8);
    facts.put(file.getPath(), json);
    Matcher named = Pattern.compile("\"library_path\"\\s*:\\s*\"([^\"]+)\"").matcher(json);
    if (named.find()) {
      String library = named.group(1);
      for (File folder : library.contains("/") ? List.of(dir, file.getParentFile()) : folders) {
        add(resolve(folder, library));
      }
    }
  }

  private void add(File file) {
    if (file.isFile()) {
      facts.put(file.getPath(), Stamp.of(file));
    }
  }

  private List<File> paths(String list) {
    var paths = new ArrayList<File>();
    for (String path : list.split(":")) {
      if (!path.isEmpty()) {
        paths.add(resolve(dir, path));
      }
    }
    return paths;
  }

  private static File resolve(File folder, String path) {
    return new File(path).isAbsolute() ? new File(path) : new File(folder, path);
  }

  private static boolean startsWithAny(String name, List<String> starts) {
    for (String start : starts) {
      if (name.startsWith(start)) {
        return true;
      }
    }
    return false;
  }
}
