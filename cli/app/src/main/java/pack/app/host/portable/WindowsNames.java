package pack.app.host.portable;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import pack.api.PackException;

/** How Windows reads the name of a file or of a program. */
final class WindowsNames {
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[1-9¹²³]) *(\\..*)?");
  private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"\\\\|?*\\x00-\\x1f]");
  private static final List<String> STARTABLE = List.of(".com", ".exe", ".bat", ".cmd");

  private WindowsNames() {}

  /** Throws for a name that Windows would refuse, or take for another. */
  static void check(String name) {
    String fault = "";
    if (DEVICE.matcher(name).matches()) {
      fault = "it is reserved for a device";
    } else if (FORBIDDEN.matcher(name).find()) {
      fault = "it holds one of < > : \" \\ | ? * or a control character";
    } else if ((name.endsWith(".") && !name.equals(".")) || name.endsWith(" ")) {
      fault = "it ends with a dot or a space";
    }
    if (!fault.isEmpty()) {
      throw new PackException("no file on Windows can have the name \"" + name + "\": " + fault);
    }
  }

  /**
   * Searches PATH with the extensions of PATHEXT. The working folder counts only if it is named.
   */
  static Optional<Path> program(String name, Path dir, Map<String, String> env) {
    var endings = new ArrayList<String>();
    if (name.lastIndexOf('.') > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'))) {
      endings.add("");
    }
    for (String ending :
        variable("PATHEXT", env).orElse(String.join(";", STARTABLE)).split(";", -1)) {
      if (STARTABLE.contains(ending.toLowerCase(Locale.ROOT))) {
        endings.add(ending.toLowerCase(Locale.ROOT));
      }
    }
    if (name.contains("/") || name.contains("\\")) {
      return first(dir, name, endings).or(() -> Optional.of(dir.resolve(name)));
    }
    for (String folder : variable("PATH", env).orElse("").replace("\"", "").split(";", -1)) {
      Optional<Path> found =
          folder.isEmpty() ? Optional.empty() : first(dir, folder + File.separator + name, endings);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private static Optional<Path> first(Path dir, String stem, List<String> endings) {
    try {
      return endings.stream()
          .map(ending -> dir.resolve(stem + ending).normalize())
          .filter(file -> file.toFile().isFile())
          .findFirst();
    } catch (InvalidPathException _) {
      // PATH often has an entry that is no path.
      return Optional.empty();
    }
  }

  private static Optional<String> variable(String name, Map<String, String> env) {
    return env.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .reduce((_, last) -> last)
        .or(() -> Optional.ofNullable(System.getenv(name)));
  }
}
