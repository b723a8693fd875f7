package pack.stages.opencl.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.Command;

/**
 * An OpenCL driver.
 *
 * @param name what messages call it, such as {@code pocl.icd}
 * @param library what the loader opens; absent where the loader's own list is used
 * @param env the variables that it needs
 */
public record Driver(String name, Optional<String> library, SortedMap<String, String> env) {
  static final String FILE = "driver.icd";

  static Driver ofLoader() {
    return new Driver("the ICD loader", Optional.empty(), new TreeMap<>());
  }

  /** Adds the variables without which some drivers are of no use, unless the user has set them. */
  static Driver of(String name, String library, Map<String, String> given) {
    var env = new TreeMap<String, String>();
    String file = library.toLowerCase(Locale.ROOT);
    if (file.contains("librusticl")) {
      env.put("RUSTICL_ENABLE", "llvmpipe");
    }
    if (file.contains("liboclgrind")) {
      env.put("OCLGRIND_DATA_RACES", "1");
    }
    env.keySet().removeAll(System.getenv().keySet());
    env.putAll(given);
    return new Driver(name, Optional.of(library), env);
  }

  /** Fills an empty folder so that a loader finds this driver there, and no other. */
  public void register(Path vendors) throws IOException {
    if (library.isPresent()) {
      Files.writeString(vendors.resolve(FILE), library.get() + "\n");
    }
  }

  /** Makes a command see this driver alone, given the folder that it was registered in. */
  public Command confine(Command command, Path vendors) {
    return library.isEmpty() ? command : lookIn(vendors, command.withEnv(env));
  }

  /** Makes a command see the drivers of one folder. */
  public static Command lookIn(Path vendors, Command command) {
    // Khronos's loader long joined the folder and a file's name without a slash.
    return command
        .withEnv(Map.of("OCL_ICD_VENDORS", vendors + "/"))
        .withoutEnv(Set.of("OCL_ICD_FILENAMES"));
  }
}
