package pack.app.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import pack.api.Key;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.PackModule;
import pack.api.Place;
import pack.app.host.Host;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;
import pack.app.state.Digest;
import pack.yaml.Tree;
import pack.yaml.YamlFile;

/** Reads a pipeline file into an {@link Outline}. */
public final class Loader {
  /** The most tasks that a pipeline, or one fanout, may have. */
  public static final int MOST_TASKS = 200_000;

  private static final int MOST_RETRIES = 100;
  private static final int LONGEST_NAME = 200;

  private static final String EXCLUDE = "exclude";

  /** Under {@code each}, the key that stands for every module that has none of its own. */
  private static final String OTHER_MODULES = "*";

  /** An instance as {@code each} gives it. */
  private record Member(String name, Place place, Tree settings) {}

  private final PipelineFile file;
  private final YamlFile yaml;
  private final Plugins plugins;
  private final Overrides overrides;
  private final Vars vars;
  private final List<PackModule> modules;
  private final Names<PackModule> moduleNames = new Names<>();
  private final Set<String> classes = new TreeSet<>();
  private int instances;

  private Loader(PipelineFile file, Plugins plugins, Overrides overrides) throws IOException {
    this.file = file;
    this.plugins = plugins;
    this.overrides = overrides;
    yaml = file.yaml();
    vars = new Vars(file, overrides.vars());
    modules = Modules.of(file, vars);
    modules.forEach(module -> moduleNames.add(module.name(), module));
  }

  public static Outline load(PipelineFile file, Plugins plugins, Overrides overrides)
      throws IOException {
    return new Loader(file, plugins, overrides).outline();
  }

  private Outline outline() {
    Map<String, Tree> declared = file.document().stages();
    if (declared.isEmpty()) {
      throw yaml.error(
          yaml.root().place(), "the pipeline has no stages. Add some under \"stages:\".");
    }
    checkCount(declared.size(), yaml.root().place(), file.blame());
    var stages = new ArrayList<Outline.Entry>();
    var names = new Names<Outline.Entry>();
    for (var entry : declared.entrySet()) {
      String name = entry.getKey();
      Place place = file.placeOf("stages", name);
      if (moduleNames.find(name).isPresent()) {
        throw yaml.error(
            place, "\"" + name + "\" names a module too, so selecting it would be ambiguous");
      }
      var written =
          yaml.bind(
              vars.splice(entry.getValue()),
              Document.StageEntry.class,
              text -> vars.substitute(text, Map.of()));
      Outline.Entry stage = stage(name, place, written);
      addName(names, name, stage, place, yaml);
      stages.add(stage);
    }
    String variant =
        Key.of(List.of(file.name(), new TreeMap<>(overrides.vars())), file.layout().folders());
    return new Outline(
        Digest.of(variant).hex().substring(0, 16),
        vars.values(),
        modules,
        List.copyOf(classes),
        stages);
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
    try {
      Host.current().checkName(name + ".log");
    } catch (PackException e) {
      throw yaml.error(place, "this name cannot be used here, since " + e.getMessage());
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

  private Outline.Entry stage(String name, Place place, Document.StageEntry written) {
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
    classes.add(type.stage().getClass().getName());
    Located<Integer> retries = written.retries().orElse(new Located<>(0, place));
    if (retries.value() < 0 || retries.value() > MOST_RETRIES) {
      throw yaml.error(retries.place(), "retries must be from 0 to " + MOST_RETRIES);
    }
    Tree.Entries shared = mapping(written.with().orElse(new Tree.Empty(place)));
    List<Member> members =
        written.each().isPresent()
            ? members(written.each().get())
            : List.of(new Member("", place, new Tree.Empty(shared.place())));
    instances += members.size();
    checkCount(instances, place, file.blame());
    boolean perModule = !modules.isEmpty();
    for (Member member : members) {
      perModule = perModule && moduleNames.find(member.name).isPresent();
    }
    var binder = new SettingsBinder(file, vars, type.stage(), overrides);
    var bound = new ArrayList<Outline.Member>();
    var names = new Names<Member>();
    for (Member member : members) {
      String key = perModule ? moduleNames.find(member.name).orElseThrow().name() : member.name;
      addUnique(names, key, member, member.place, yaml);
      bound.add(bind(key, member.place, shared.under(mapping(member.settings)), written, binder));
    }
    var rules =
        new Outline.Rules(
            written.description().orElse(""),
            written.needs(),
            written.after(),
            written.default_().orElse(true),
            written.always(),
            written.timeout(),
            retries.value());
    return new Outline.Entry(name, place, typeName, rules, perModule, bound);
  }

  private Outline.Member bind(
      String name,
      Place place,
      Tree.Entries with,
      Document.StageEntry written,
      SettingsBinder binder) {
    Map<String, String> own = name.isEmpty() ? Map.of() : Map.of(Vars.EACH, name);
    Tree.Entries settings = withExclusions(with, written, binder);
    if (written.eachFile().isEmpty()) {
      return new Outline.Member(name, place, Lazy.of(binder.bind(settings, own)), Optional.empty());
    }
    List<String> globs = vars.texts(written.eachFile(), own);
    if (globs.isEmpty() || globs.contains("")) {
      throw yaml.error(written.eachFile().getFirst().place(), "eachFile needs a glob");
    }
    // What is excluded for one file alone, such as the file itself, is not taken out of eachFile.
    EachFile.Match sample = EachFile.sample(globs, file.layout());
    List<String> excluded =
        vars.texts(
            binder.takes(EXCLUDE) ? items(settings, EXCLUDE) : written.exclude(), sample.over(own));
    var each =
        new EachFile(globs, excluded, sample, match -> binder.bind(settings, match.over(own)));
    return new Outline.Member(name, place, Lazy.of(each.binder().apply(sample)), Optional.of(each));
  }

  /** {@code exclude} means the same beside {@code eachFile} as it does beside {@code inputs}. */
  private Tree.Entries withExclusions(
      Tree.Entries with, Document.StageEntry written, SettingsBinder binder) {
    if (written.exclude().isEmpty() || (!binder.takes(EXCLUDE) && !written.eachFile().isEmpty())) {
      return with;
    }
    Place place = written.exclude().getFirst().place();
    if (!binder.takes(EXCLUDE)) {
      throw yaml.error(place, "this stage has neither eachFile nor inputs that exclude applies to");
    }
    var all = new ArrayList<>(written.exclude());
    all.addAll(items(with, EXCLUDE));
    return with.under(
        new Tree.Entries(
            Map.of(EXCLUDE, new Tree.Entry(place, new Tree.Items(all, place))), with.place()));
  }

  private static List<Tree> items(Tree.Entries settings, String key) {
    Tree.Entry entry = settings.entries().get(key);
    return entry == null || entry.value() instanceof Tree.Empty ? List.of() : items(entry.value());
  }

  /** One value may stand for a list. */
  private static List<Tree> items(Tree tree) {
    return tree instanceof Tree.Items list ? list.items() : List.of(tree);
  }

  static void checkCount(int count, Place place, Blame blame) {
    if (count > MOST_TASKS) {
      throw blame.error(place, "the pipeline has more tasks than the limit of 200,000");
    }
  }

  private List<Member> members(Tree each) {
    var members = new ArrayList<Member>();
    switch (each) {
      case Tree.Entries mapping -> {
        mapping
            .entries()
            .forEach((name, entry) -> members.add(member(name, entry.key(), entry.value())));
        Tree.Entry others = mapping.entries().get(OTHER_MODULES);
        if (others != null && !modules.isEmpty()) {
          return everyModule(members, others);
        }
      }
      case Tree.Text(String word, Place place) when word.equals("modules") ->
          modules.forEach(
              module -> members.add(member(module.name(), place, new Tree.Empty(place))));
      default -> {
        for (Tree item : items(vars.splice(vars.asList(each)))) {
          members.add(member(vars.text(item), item.place(), new Tree.Empty(item.place())));
        }
      }
    }
    if (members.isEmpty()) {
      throw yaml.error(each.place(), "this gives the stage no instance");
    }
    return members;
  }

  private List<Member> everyModule(List<Member> listed, Tree.Entry others) {
    var own = new Names<Member>();
    for (Member member : listed) {
      if (!member.name.equals(OTHER_MODULES) && moduleNames.find(member.name).isEmpty()) {
        throw yaml.error(
            member.place,
            "unknown module \""
                + member.name
                + "\". "
                + Nearest.hint(member.name, moduleNames.names()));
      }
      addUnique(own, member.name, member, member.place, yaml);
    }
    return modules.stream()
        .map(module ->
            own.find(module.name()).orElse(new Member(module.name(), others.key(), others.value())))
        .toList();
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
}
