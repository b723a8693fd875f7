package pack.stages.bindings.diff;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.stages.bindings.diff.Change.Action;
import pack.stages.bindings.diff.Change.Kind;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;

/**
 * A copy of out/release.
 *
 * @param shown its name in messages
 */
record ReleaseFolder(Path folder, String shown, Manifest manifest) {
  private static final String MANIFEST = "manifest.json";

  /** As much of the manifest as a comparison needs. */
  record Manifest(String release, List<Entry> modules) {}

  /** A released module. */
  record Entry(String name, String coordinates) {}

  static ReleaseFolder open(Path folder, String shown) throws IOException {
    Path file = folder.resolve(MANIFEST);
    if (!Files.isRegularFile(file)) {
      throw new PackException(shown + ": this folder is no release, since it has no " + MANIFEST);
    }
    try {
      Manifest manifest =
          JsonMapper.builder()
              .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
              .build()
              .readValue(file.toFile(), Manifest.class);
      if (manifest == null) {
        throw new PackException(shown + "/" + MANIFEST + " is damaged: it holds only null");
      }
      return new ReleaseFolder(folder, shown, manifest);
    } catch (JacksonException e) {
      throw new PackException(shown + "/" + MANIFEST + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  /**
   * The changes to each module of either release, in its registries and then in its jar.
   *
   * @param missing told of each jar that is not there, and so is not compared
   */
  List<Section> changesSince(ReleaseFolder older, Consumer<String> missing) throws IOException {
    var gone = new LinkedHashMap<String, Entry>();
    older.manifest.modules().forEach(module -> gone.put(module.name(), module));
    var sections = new ArrayList<Section>();
    for (Entry module : manifest.modules()) {
      Entry before = gone.remove(module.name());
      if (before == null) {
        sections.add(whole(module.name(), Action.ADDED));
        continue;
      }
      var changes = new ArrayList<Change>();
      Optional<List<Registry>> olds = older.registries(before);
      Optional<List<Registry>> news = registries(module);
      if (olds.isPresent() && news.isPresent()) {
        changes.addAll(Comparison.between(olds.get(), news.get()));
      }
      Optional<JavaApi.Jar> old = older.jar(before, missing);
      Optional<JavaApi.Jar> now = jar(module, missing);
      if (old.isPresent() && now.isPresent()) {
        changes.addAll(JavaApi.between(old.get(), now.get()));
      }
      sections.add(new Section(module.name(), changes));
    }
    gone.keySet().forEach(name -> sections.add(whole(name, Action.REMOVED)));
    return sections;
  }

  private static Section whole(String module, Action action) {
    return new Section(module, List.of(new Change(Kind.MODULE, module, action, List.of())));
  }

  /** A module that is written by hand has no model. */
  private Optional<List<Registry>> registries(Entry module) throws IOException {
    String name = "models/" + module.name() + ".json";
    return Files.exists(folder.resolve(name))
        ? Optional.of(ModelFile.read(folder.resolve(name), shown + "/" + name).registries())
        : Optional.empty();
  }

  private Optional<JavaApi.Jar> jar(Entry module, Consumer<String> missing) {
    String name = jarName(module);
    if (!Files.isRegularFile(folder.resolve(name))) {
      missing.accept(name);
      return Optional.empty();
    }
    List<Path> all =
        manifest.modules().stream()
            .map(each -> folder.resolve(jarName(each)))
            .filter(Files::isRegularFile)
            .toList();
    return Optional.of(new JavaApi.Jar(folder.resolve(name), shown + "/" + name, all));
  }

  private String jarName(Entry module) {
    String[] id = module.coordinates().split(":", -1);
    if (id.length != 3) {
      throw new PackException(
          "%s/%s is damaged: \"%s\" is not group:artifact:version"
              .formatted(shown, MANIFEST, module.coordinates()));
    }
    return "maven/%s/%s/%s/%2$s-%3$s.jar".formatted(id[0].replace('.', '/'), id[1], id[2]);
  }
}
