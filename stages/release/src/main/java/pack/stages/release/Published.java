package pack.stages.release;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.Nearest;
import pack.api.PackModule;
import pack.api.Product;

/**
 * A module that is documented or released. What other stages make for it has an absolute path, and
 * the rest is relative to the pipeline file.
 */
public record Published(PackModule module, Instance asker) {
  public static final Path SITE = Path.of("out/site");

  /** The modules that a {@code modules} setting names, in its order; all if it names none. */
  public static List<Published> select(List<String> names, Instance instance) {
    var known = new LinkedHashMap<String, Published>();
    for (PackModule module : instance.modules()) {
      known.put(module.name(), new Published(module, instance));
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

  public String name() {
    return module.name();
  }

  public Path jar() {
    return jarOf(name());
  }

  public Path jarOf(String other) {
    return asker.product(Product.JAR, other);
  }

  public List<Path> sources() {
    return asker.products().find(Product.SOURCES, name(), "");
  }

  public Path model() {
    return asker.product(Product.MODEL, name());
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
