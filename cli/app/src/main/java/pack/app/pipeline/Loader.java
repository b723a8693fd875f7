package pack.app.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackModule;
import pack.api.Place;
import pack.api.Stage;
import pack.app.disk.Troubles;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;
import pack.yaml.Tree;
import pack.yaml.YamlFile;

/** Resolves a pipeline file against the stage types. */
public final class Loader {
  /** The most tasks that a pipeline, or one fanout, may have. */
  public static final int MOST_TASKS = 200_000;

  private static final int MOST_RETRIES = 100;
  private static final int LONGEST_NAME = 200;

  /** An instance as {@code each} gives it. */
  private record Member(String name, Place place, Tree settings) {}

  private final PipelineFile file;
  private final YamlFile yaml;
  private final Plugins plugins;
  private final Overrides overrides;
  private final Vars vars;
  private final List<PackModule> modules;
  private final Names<PackModule> moduleNames = new Names<>();
  private int tasks;

  private Loader(PipelineFile file, Plugins plugins, Overrides overrides) throws IOException {
    this.file = file;
    this.plugins = plugins;
    this.overrides = overrides;
    yaml = file.yaml();
    vars = new Vars(file, overrides.vars());
    modules = Modules.of(file, vars);
    modules.forEach(module -> moduleNames.add(module.name(), module));
  }

  public static Pipeline load(PipelineFile file, Plugins plugins, Overrides overrides)
      throws IOException {
    return new Loader(file, plugins, overrides).pipeline();
  }

  private Pipeline pipeline() {
    Map<String, Tree> declared = file.document().stages();
    if (declared.isEmpty()) {
      throw yaml.error(
          yaml.root().place(), "the pipeline has no stages. Add some under \"stages:\".");
    }
    checkCount(declared.size(), yaml.root().place());
    var stages = new ArrayList<StageDef>();
    var names = new Names<StageDef>();
    for (var entry : declared.entrySet()) {
      String name = entry.getKey();
      Place place = file.placeOf("stages", name);
      if (moduleNames.find(name).isPresent()) {
        throw yaml.error(
            place, "\"" + name + "\" names a module too, so selecting it would be ambiguous");
      }
      var written =
          yaml.bind(entry.getValue(), Document.StageEntry.class, text -> vars.substitute(text, ""));
      StageDef stage = stage(stages.size(), name, place, written);
      addName(names, name, stage, place, yaml);
      stages.add(stage);
    }
    return new Pipeline(file.layout(), file.name(), yaml, modules, stages, names);
  }

  /** Adds a stage or module, whose name has to work in a selection and as a file's name. */
  static <T> void addName(Names<T> names, String name, T value, Place place, YamlFile yaml) {
    boolean usable =
        !name.isEmpty() && name.equals(name.strip()) && name.getBytes(UTF_8).length <= LONGEST_NAME;
    for (int i = 0; usable && i < name.length(); i++) {
      usable = "+,[]/".indexOf(name.charAt(i)) < 0 && !Character.isISOControl(name.charAt(i));
    }
    if (!usable || name.equalsIgnoreCase("all") || ".:".indexOf(name.charAt(0)) >= 0) {
      throw yaml.error(
          place,
          "this name cannot be used. A name has at most 200 bytes, none of + , [ ] /, no dot or colon first, and is not \"all\".");
    }
    addUnique(names, name, value, place, yaml);
  }

  private static <T> void addUnique(
      Names<T> names, String name, T value, Place place, YamlFile yaml) {
    Optional<String> other = names.add(name, value);
    if (other.isPresent()) {
      throw yaml.error(
          place,
          "\"%s\" repeats \"%s\"; letter case does not count in names"
              .formatted(name, other.get()));
    }
  }

  private StageDef stage(int number, String name, Place place, Document.StageEntry written) {
    String typeName = written.type().value();
    StageType type = plugins.types().get(typeName);
    if (type == null) {
      throw yaml.error(
          written.type().place(),
          "unknown type \""
              + typeName
              + "\". "
              + Nearest.hint(typeName, plugins.types().keySet())
              + plugins.hintOnLibraries());
    }
    Located<Integer> retries = written.retries().orElse(new Located<>(0, place));
    if (retries.value() < 0 || retries.value() > MOST_RETRIES) {
      throw yaml.error(retries.place(), "retries must be from 0 to " + MOST_RETRIES);
    }
    Tree.Entries shared = mapping(written.with().orElse(new Tree.Empty(place)));
    List<Member> members =
        written.each().isPresent()
            ? members(written.each().get())
            : List.of(new Member("", place, new Tree.Empty(shared.place())));
    checkCount(tasks + members.size(), place);
    boolean perModule = !modules.isEmpty();
    for (Member member : members) {
      perModule = perModule && moduleNames.find(member.name).isPresent();
    }
    var units = new ArrayList<Unit<?>>();
    var unitNames = new Names<Unit<?>>();
    for (Member member : members) {
      Optional<PackModule> module = perModule ? moduleNames.find(member.name) : Optional.empty();
      String key = module.isPresent() ? module.get().name() : member.name;
      var instance =
          new Instance(name, key, module, modules, vars.values(), file.layout().folders());
      Unit<?> unit =
          unit(type.stage(), shared.under(mapping(member.settings)), instance, member.place);
      units.add(unit);
      if (!key.isEmpty()) {
        addUnique(unitNames, key, unit, member.place, yaml);
      }
      tasks += Math.max(1, unit.steps().size());
      checkCount(tasks, place);
    }
    return new StageDef(
        number,
        name,
        place,
        type,
        written.description().orElse(""),
        written.needs(),
        written.after(),
        written.default_().orElse(true),
        written.timeout(),
        retries.value(),
        perModule,
        units,
        unitNames);
  }

  private void checkCount(int count, Place place) {
    if (count > MOST_TASKS) {
      throw yaml.error(place, "the pipeline has more tasks than the limit of 200,000");
    }
  }

  private List<Member> members(Tree each) {
    var members = new ArrayList<Member>();
    switch (each) {
      case Tree.Entries mapping ->
          mapping
              .entries()
              .forEach((name, entry) -> members.add(member(name, entry.key(), entry.value())));
      case Tree.Text(String word, Place place) when word.equals("modules") ->
          modules.forEach(
              module -> members.add(member(module.name(), place, new Tree.Empty(place))));
      default -> {
        for (Tree item : each instanceof Tree.Items list ? list.items() : List.of(each)) {
          String name = yaml.bind(item, String.class, text -> vars.substitute(text, ""));
          members.add(member(name, item.place(), new Tree.Empty(item.place())));
        }
      }
    }
    if (members.isEmpty()) {
      throw yaml.error(each.place(), "this gives the stage no instance");
    }
    return members;
  }

  private Member member(String name, Place place, Tree settings) {
    if (name.isBlank() || name.indexOf('\n') >= 0 || name.indexOf('\r') >= 0) {
      throw yaml.error(place, "an instance needs a name of one line");
    }
    return new Member(name, place, settings);
  }

  private Tree.Entries mapping(Tree settings) {
    return switch (settings) {
      case Tree.Entries mapping -> mapping;
      case Tree.Empty empty -> new Tree.Entries(Map.of(), empty.place());
      default -> throw yaml.error(settings.place(), "expected a mapping of settings");
    };
  }

  private <S extends Record> Unit<S> unit(
      Stage<S> stage, Tree.Entries written, Instance instance, Place place) {
    Tree.Entries options = overrides.settings().get(stage.type());
    Tree.Entries tree =
        options == null
            ? written
            : written.under(new Tree.Entries(options.entries(), written.place()));
    var substituted = new HashMap<String, String>();
    S settings =
        yaml.bind(
            tree,
            stage.settings(),
            text -> {
              if (!text.contains("${")) {
                return text;
              }
              String value = vars.substitute(text, instance.name());
              substituted.put(text, value);
              return value;
            });
    var spelled = new TreeMap<String, String>();
    for (var entry : tree.entries().entrySet()) {
      var out = new StringBuilder();
      spell(entry.getValue().value(), substituted, out);
      spelled.put(entry.getKey(), out.toString());
    }
    try {
      return new Unit<>(
          stage, settings, instance, place, spelled, List.copyOf(stage.plan(settings, instance)));
    } catch (BadSetting e) {
      Tree.Entry blamed = tree.entries().get(e.setting());
      throw yaml.error(
          blamed == null ? place : blamed.value().place(),
          instance.label() + ": " + e.getMessage());
    } catch (InvalidPathException e) {
      throw yaml.error(place, instance.label() + ": " + Troubles.describe(e));
    } catch (LinkageError e) {
      throw yaml.error(
          place, "the plugin for \"" + stage.type() + "\" is broken: " + e + ". Rebuild it.");
    }
  }

  /** Writes a tree with lengths before its texts, so that no two trees come out the same. */
  private static void spell(Tree tree, Map<String, String> substituted, StringBuilder out) {
    if (tree instanceof Tree.Text scalar) {
      String text = substituted.getOrDefault(scalar.text(), scalar.text());
      out.append(text.length()).append(':').append(text);
    } else if (tree instanceof Tree.Items list) {
      out.append('[');
      for (Tree item : list.items()) {
        spell(item, substituted, out);
      }
      out.append(']');
    } else if (tree instanceof Tree.Entries mapping) {
      out.append('{');
      for (var entry : mapping.entries().entrySet()) {
        out.append(entry.getKey().length()).append(':').append(entry.getKey());
        spell(entry.getValue().value(), substituted, out);
      }
      out.append('}');
    } else {
      out.append('~');
    }
  }
}
