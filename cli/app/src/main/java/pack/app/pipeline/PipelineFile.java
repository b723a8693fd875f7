package pack.app.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import pack.api.Input;
import pack.api.Located;
import pack.api.Place;
import pack.app.disk.Disk;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.host.Ahead;
import pack.yaml.Tree;
import pack.yaml.YamlFile;

/** A pipeline file read as far as is possible without its plugins. */
public final class PipelineFile {
  private static final AtomicBoolean PREPARED = new AtomicBoolean();

  private final YamlFile yaml;
  private final Layout layout;
  private final String name;
  private final Document document;

  /** Reads the file {@code name} in the layout's root. */
  public PipelineFile(Layout layout, String name) throws IOException {
    this.layout = layout;
    this.name = name;
    yaml = YamlFile.read(layout.path(name), name);
    document = yaml.bind(yaml.root(), Document.class, UnaryOperator.identity());
    Located<Integer> version = document.version().orElse(null);
    if (version != null && version.value() != 1) {
      throw yaml.error(
          version.place(), "this pack reads version 1, not " + version.value() + ". Upgrade pack.");
    }
  }

  /** Starts databind on another thread, as it takes as long as the YAML takes to parse. */
  public static void prepare() {
    if (!PREPARED.getAndSet(true)) {
      Ahead.start(() -> {
        List.of(Document.class, Document.StageEntry.class).forEach(YamlFile::prepare);
        return true;
      });
    }
  }

  YamlFile yaml() {
    return yaml;
  }

  public Blame blame() {
    return yaml::error;
  }

  Layout layout() {
    return layout;
  }

  String name() {
    return name;
  }

  Document document() {
    return document;
  }

  /** Where the key of an entry under {@code vars}, {@code modules} or {@code stages} stands. */
  Place placeOf(String section, String key) {
    return yaml.root() instanceof Tree.Entries root
            && root.entries().get(section) instanceof Tree.Entry(_, Tree.Entries mapping)
            && mapping.entries().get(key) instanceof Tree.Entry(Place place, _)
        ? place
        : yaml.root().place();
  }

  /** The paths and globs that it lists as plugins. */
  public List<Input> plugins() {
    return document.plugins().stream().map(listed -> Input.of(listed.value())).toList();
  }

  /** The jars that it lists, and those in plugins/. */
  public List<Path> pluginJars() throws IOException {
    var jars = new Listing(new Disk(layout));
    for (Located<String> listed : document.plugins()) {
      Reading reading = Reading.of(Input.of(listed.value()), layout);
      if (!jars.add(reading) && reading.isLiteral()) {
        throw yaml.error(listed.place(), "the plugin " + listed.value() + " does not exist");
      }
    }
    if (Files.isDirectory(layout.path("plugins"))) {
      jars.add(Input.of("plugins/*.jar"));
    }
    var paths = new ArrayList<Path>();
    for (String key : jars.files().keySet()) {
      paths.add(layout.path(key));
    }
    return paths;
  }
}
