package pack.stages.opencl.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pack.api.Command;
import pack.stages.opencl.child.Installed;

/**
 * An OpenCL driver.
 *
 * @param name what messages call it, such as {@code pocl.icd}
 * @param label what the pipeline calls its platform
 * @param library what the loader opens; absent where the loader's own list is used
 * @param env the variables that the pipeline gives it, which come before all others
 * @param help the variables that pack gives it, which come after all others
 */
public record Driver(
    String name,
    Optional<String> label,
    Optional<String> library,
    Map<String, String> env,
    Map<String, String> help) {
  public static final String FILE = "driver.icd";
  static final String LOADER = "the ICD loader";

  private static final String RUSTICL = "RUSTICL_ENABLE";

  /** A driver that only the loader knows, so that a test cannot be kept to it. */
  static Driver ofLoader(String name) {
    return new Driver(name, Optional.empty(), Optional.empty(), Map.of(), Map.of());
  }

  static Driver of(Installed.Entry entry, Optional<String> label, Map<String, String> env) {
    var driver =
        new Driver(entry.name(), label, Optional.of(entry.library()), new TreeMap<>(env), Map.of());
    return driver.is("oclgrind") ? driver.helpedBy("OCLGRIND_DATA_RACES", "1") : driver;
  }

  /**
   * This driver as it may have a device after all. rusticl offers the processor only when told to,
   * and then hides the devices that it offers by default.
   *
   * @param given the variables that the stage sets
   */
  Optional<Driver> lastResort(Map<String, String> given) {
    if (!is("librusticl") || env.containsKey(RUSTICL) || given.containsKey(RUSTICL)) {
      return Optional.empty();
    }
    return Optional.of(helpedBy(RUSTICL, "llvmpipe")).filter(driver -> !driver.help.isEmpty());
  }

  /** Tells it from any other. A record's own hash is generated code, and slow at its first call. */
  String key() {
    return String.join("\0", name, label.orElse(""), library.toString(), env.toString());
  }

  private boolean is(String part) {
    return library.orElse("").toLowerCase(Locale.ROOT).contains(part);
  }

  private Driver helpedBy(String variable, String value) {
    return System.getenv(variable) == null
        ? new Driver(name, label, library, env, Map.of(variable, value))
        : this;
  }

  /** Fills an empty folder so that a loader finds this driver there, and no other. */
  public void register(Path vendors) throws IOException {
    if (library.isPresent()) {
      Files.writeString(vendors.resolve(FILE), library.get() + "\n");
    }
  }

  /**
   * Makes a command see this driver, given the folder that it was registered in. It sees no other,
   * except on Windows, whose loader cannot be told to leave one out.
   */
  public Command confine(Command command, Path vendors) {
    if (library.isEmpty()) {
      return command;
    }
    var all = new HashMap<>(help);
    all.keySet().removeAll(command.env().keySet());
    all.putAll(env);
    return Installed.WINDOWS
        ? command.withEnv(all).withEnv(Map.of("OCL_ICD_FILENAMES", library.get()))
        : lookIn(vendors, command.withEnv(all));
  }

  /** Makes a command see the drivers of one folder. */
  public static Command lookIn(Path vendors, Command command) {
    // Khronos's loader long joined the folder and a file's name without a slash.
    return command
        .withEnv(Map.of("OCL_ICD_VENDORS", vendors + "/"))
        .withoutEnv(Set.of("OCL_ICD_FILENAMES"));
  }
}
