package pack.stages.release;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.Nearest;
import pack.api.PackModule;

/** A module that is documented or released. Its paths are relative to the pipeline file. */
public record Published(PackModule module) {
  public static final Path SITE = Path.of("out/site");

  /** The modules that a {@code modules} setting names, in its order; all if it names none. */
  public static List<Published> select(List<String> names, Instance instance) {
    var known = new LinkedHashMap<String, Published>();
    for (PackModule module : instance.modules()) {
      known.put(module.name(), new Published(module));
    }
    if (known.isEmpty()) {
      throw new BadSetting("modules", "this stage needs a pipeline with \"modules:\" at its top");
    }
    var chosen = new LinkedHashSet<Published>();
    for (String name : names.isEmpty() ? known.keySet() : names) {
      Published found = null;
      for (Published candidate : known.values()) {
        if (candidate.name().equalsIgnoreCase(name)) {
          found = candidate;
        }
      }
      if (found == null) {
        throw new BadSetting(
            "modules",
            "there is no module \"" + name + "\". " + Nearest.hint(name, known.keySet()));
      }
      chosen.add(found);
    }
    return List.copyOf(chosen);
  }

  public static Path jarOf(String name) {
    return Path.of("out/lib", name + ".jar");
  }

  public String name() {
    return module.name();
  }

  public Path jar() {
    return jarOf(name());
  }

  public Path sources() {
    return Path.of("out/src", name());
  }

  public Path model() {
    return Path.of("out/model", name() + ".json");
  }

  public Path guide() {
    return Path.of("modules", name(), "guide");
  }

  public Path samples() {
    return Path.of("modules", name(), "samples");
  }

  public Path notice() {
    return Path.of("modules", name(), "NOTICE");
  }

  public Path javadoc() {
    return SITE.resolve(name()).resolve("api");
  }
}
