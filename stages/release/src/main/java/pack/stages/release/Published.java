package pack.stages.release;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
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
    List<String> known = instance.modules().stream().map(PackModule::name).toList();
    if (known.isEmpty()) {
      throw new BadSetting("modules", "this stage needs a pipeline with \"modules:\" at its top");
    }
    var byName = new TreeMap<String, Published>(String.CASE_INSENSITIVE_ORDER);
    instance.modules().forEach(it -> byName.put(it.name(), new Published(it, instance)));
    var chosen = new LinkedHashSet<Published>();
    for (String name : names.isEmpty() ? known : names) {
      Published found = byName.get(name);
      if (found == null) {
        throw new BadSetting(
            "modules", "there is no module \"" + name + "\". " + Nearest.hint(name, known));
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
