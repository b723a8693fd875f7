package pack.app.pipeline;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pack.api.Key;
import pack.api.Place;
import pack.api.Stage;
import pack.app.state.Digest;
import pack.yaml.Shape;
import pack.yaml.Tree;

/** Binds the settings of a stage's instances, with vars substituted and options laid over them. */
final class SettingsBinder {
  private final PipelineFile file;
  private final Vars vars;
  private final Class<? extends Record> type;
  private final Map<String, RecordComponent> components;
  private final Map<String, String> placeholders = new HashMap<>();
  private final Tree.@Nullable Entries options;

  SettingsBinder(PipelineFile file, Vars vars, Stage<?> stage, Overrides overrides) {
    this.file = file;
    this.vars = vars;
    type = stage.settings();
    components = Shape.of(type).keys();
    options = overrides.settings().get(stage.type());
    for (String name : stage.placeholders()) {
      if (!vars.values().containsKey(name)) {
        placeholders.put(name, "${" + name + "}");
      }
    }
  }

  boolean takes(String setting) {
    return components.containsKey(setting);
  }

  /** Binds them with these values for {@code each}, {@code file} and {@code stem}. */
  Settings bind(Tree.Entries written, Map<String, String> own) {
    var entries = new LinkedHashMap<>(written.entries());
    if (options != null) {
      entries.putAll(options.entries());
    }
    entries.replaceAll(this::spliced);
    var words = new HashMap<>(placeholders);
    words.putAll(own);
    var substituted = new HashMap<String, String>();
    Record value =
        file.yaml()
            .bind(
                new Tree.Entries(entries, written.place()),
                type,
                text ->
                    text.contains("${")
                        ? substituted.computeIfAbsent(text, _ -> vars.substitute(text, words))
                        : text);
    var keys = new TreeMap<String, Digest>();
    var places = new HashMap<String, Place>();
    for (var entry : entries.entrySet()) {
      Tree tree = entry.getValue().value();
      keys.put(
          entry.getKey(), Digest.of(Key.of(plain(tree, substituted), file.layout().folders())));
      places.put(entry.getKey(), tree.place());
    }
    return new Settings(value, keys, places);
  }

  private Tree.Entry spliced(String key, Tree.Entry entry) {
    RecordComponent component = components.get(key);
    boolean list = component != null && component.getType() == List.class;
    return new Tree.Entry(
        entry.key(), vars.splice(list ? vars.asList(entry.value()) : entry.value()));
  }

  /**
   * The value that a tree stands for. It is the source of the key, and not the record, since a
   * plugin's shorthand may build objects that cannot be compared.
   */
  private static Object plain(Tree tree, Map<String, String> substituted) {
    return switch (tree) {
      case Tree.Text scalar -> substituted.getOrDefault(scalar.text(), scalar.text());
      case Tree.Empty _ -> Optional.empty();
      case Tree.Items list -> {
        var items = new ArrayList<Object>();
        for (Tree item : list.items()) {
          items.add(plain(item, substituted));
        }
        yield items;
      }
      case Tree.Entries mapping -> {
        var entries = new LinkedHashMap<String, Object>();
        for (var entry : mapping.entries().entrySet()) {
          entries.put(entry.getKey(), plain(entry.getValue().value(), substituted));
        }
        yield entries;
      }
    };
  }
}
