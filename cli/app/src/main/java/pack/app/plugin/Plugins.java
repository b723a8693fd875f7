package pack.app.plugin;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import pack.api.Checkup;
import pack.api.Folders;
import pack.api.Historian;
import pack.api.PackException;
import pack.api.Stage;
import pack.api.Subcommand;

/** The services of pack's own jars and of the pipeline's plugin jars. */
public final class Plugins implements Closeable {
  private static final List<Class<?>> SERVICES =
      List.of(Stage.class, Subcommand.class, Checkup.class, Historian.class);

  /** A class loader to search; {@code jar} is absent for pack's own. */
  private record Origin(ClassLoader loader, Optional<Path> jar) {}

  private final Folders folders;
  private final List<Origin> origins = new ArrayList<>();
  private final List<Path> libraries = new ArrayList<>();
  private final SortedMap<String, StageType> types = new TreeMap<>();

  /** Loads the built-in types and those in {@code jars}. Each plugin gets its own class loader. */
  public Plugins(List<Path> jars, Folders folders) throws IOException {
    this.folders = folders;
    ClassLoader own = Plugins.class.getClassLoader();
    origins.add(new Origin(own, Optional.empty()));
    var plugins = new ArrayList<Path>();
    for (Path jar : jars) {
      (hasService(jar) ? plugins : libraries).add(jar);
    }
    for (Path jar : plugins) {
      var urls = new ArrayList<>(List.of(jar.toUri().toURL()));
      for (Path library : libraries) {
        urls.add(library.toUri().toURL());
      }
      origins.add(new Origin(new URLClassLoader(urls.toArray(URL[]::new), own), Optional.of(jar)));
    }
    for (Origin origin : origins) {
      for (Stage<?> stage : load(Stage.class, origin)) {
        add(stage, origin);
      }
    }
  }

  /** Has only these of pack's own types, since a search for all of them opens every jar. */
  public Plugins(Folders folders, List<String> classes) {
    this.folders = folders;
    origins.add(new Origin(Plugins.class.getClassLoader(), Optional.empty()));
    try {
      for (String name : classes) {
        add(
            Class.forName(name).asSubclass(Stage.class).getConstructor().newInstance(),
            origins.getFirst());
      }
    } catch (ReflectiveOperationException e) {
      throw broken(origins.getFirst(), e);
    }
  }

  private boolean hasService(Path jar) {
    try (var archive = new JarFile(jar.toFile(), false)) {
      return SERVICES.stream()
          .anyMatch(service -> archive.getEntry("META-INF/services/" + service.getName()) != null);
    } catch (IOException e) {
      throw new PackException(
          "the plugin "
              + folders.show(jar)
              + " is not a readable jar ("
              + e.getMessage()
              + "). Rebuild or remove it.",
          e);
    }
  }

  private void add(Stage<?> stage, Origin origin) {
    var type =
        origin.jar.isPresent()
            ? new StageType(stage, origin.jar.get(), libraries)
            : new StageType(stage, jarOf(stage), List.of());
    StageType other;
    try {
      other = types.put(stage.type(), type);
    } catch (RuntimeException | LinkageError e) {
      throw broken(origin, e);
    }
    if (other != null) {
      throw new PackException(
          "the stage type \"%s\" is defined twice: by %s and by %s. Remove or rename one."
              .formatted(stage.type(), origin(other), origin(type)));
    }
  }

  private String origin(StageType type) {
    return type.jar().startsWith(folders.home()) ? "pack itself" : folders.show(type.jar());
  }

  private static Path jarOf(Stage<?> stage) {
    URL location = stage.getClass().getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(location.toString()));
  }

  private <T> List<T> load(Class<T> service, Origin origin) {
    var found = new ArrayList<T>();
    try {
      for (T provider : ServiceLoader.load(service, origin.loader)) {
        if (origin.loader.equals(provider.getClass().getClassLoader())) {
          found.add(provider);
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw broken(origin, e);
    }
    return found;
  }

  private PackException broken(Origin origin, Throwable e) {
    return new PackException(
        "the plugin %s is broken: %s. Rebuild or remove it."
            .formatted(
                origin.jar.map(folders::show).orElse("in " + folders.home()),
                e.getCause() == null ? e : e.getMessage() + ": " + e.getCause()),
        e);
  }

  /** Lets go of the plugins' jars, since this JVM may go on to other runs. */
  @Override
  public void close() throws IOException {
    for (Origin origin : origins) {
      if (origin.jar.isPresent()) {
        ((URLClassLoader) origin.loader).close();
      }
    }
  }

  public SortedMap<String, StageType> types() {
    return types;
  }

  /** New objects of every provider of a service. */
  public <T> List<T> all(Class<T> service) {
    return origins.stream().flatMap(origin -> load(service, origin).stream()).toList();
  }

  /** A sentence on the jars that were taken for libraries, in case one was meant as a plugin. */
  public String hintOnLibraries() {
    return libraries.isEmpty()
        ? ""
        : " These jars have no META-INF/services/pack.api.Stage: "
            + libraries.stream().map(folders::show).collect(Collectors.joining(", "));
  }
}
