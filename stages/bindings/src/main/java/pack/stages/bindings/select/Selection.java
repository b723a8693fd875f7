package pack.stages.bindings.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;
import pack.support.Wildcard;

/** Narrows registries to chosen APIs, profiles, versions and extensions. */
public final class Selection {
  private final Registry registry;
  private final Set<String> names = new HashSet<>();
  private final Set<Feature> features = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> extensions = new HashSet<>();
  private final List<String> apis = new ArrayList<>();

  private Selection(Registry registry) {
    this.registry = registry;
  }

  /** With no choices, takes everything but the commands that only disabled extensions name. */
  public static List<Registry> apply(
      List<Registry> registries, List<Choice> choices, Consumer<String> notes) {
    List<String> known =
        registries.stream()
            .flatMap(r -> r.features().stream())
            .map(Feature::api)
            .distinct()
            .toList();
    choices.forEach(choice -> requireKnown("API", choice.api(), known));
    var selected = new ArrayList<Registry>();
    for (Registry registry : registries) {
      if (choices.isEmpty()) {
        selected.add(everything(registry, notes));
        continue;
      }
      var selection = new Selection(registry);
      choices.forEach(selection::add);
      if (!selection.apis.isEmpty()) {
        selected.add(selection.narrowed(notes));
      }
    }
    return selected;
  }

  private static List<Feature> versions(Registry registry, String api) {
    return registry.features().stream()
        .filter(feature -> feature.api().equals(api))
        .sorted(Comparator.comparing(Selection::version, Arrays::compare))
        .toList();
  }

  private static int[] version(Feature feature) {
    return Stream.of(feature.version().split("\\.")).mapToInt(Integer::parseInt).toArray();
  }

  private void add(Choice choice) {
    String api = choice.api().value();
    List<Feature> versions = versions(registry, api);
    if (versions.isEmpty()) {
      return;
    }
    apis.add(api);
    if (choice.profile().isPresent()) {
      requireKnown("profile", choice.profile().get(), profiles(versions));
    }
    if (choice.version().isPresent()) {
      List<String> numbers = versions.stream().map(Feature::version).toList();
      requireKnown("version", choice.version().get(), numbers.reversed());
      versions = versions.subList(0, numbers.lastIndexOf(choice.version().get().value()) + 1);
    }
    String profile = choice.profile().map(Located::value).orElse("");
    features.addAll(versions);
    // With no profile chosen, all are taken and nothing is removed for the sake of one.
    Predicate<String> taken = other -> profile.isEmpty() || other.equals(profile);
    var own = new HashSet<String>();
    for (Feature feature : versions) {
      Names.of(feature.requires(), api, taken).forEach(own::add);
      Names.of(feature.removes(), api, profile::equals).forEach(own::remove);
    }
    names.addAll(own);
    for (Extension extension : chosenExtensions(choice)) {
      extensions.add(extension.name());
      Names.of(extension.requires(), api, taken).forEach(names::add);
    }
  }

  private static List<String> profiles(List<Feature> versions) {
    List<String> named =
        versions.stream()
            .flatMap(f -> Stream.concat(f.requires().stream(), f.removes().stream()))
            .map(Names::profile)
            .filter(profile -> !profile.isEmpty())
            .distinct()
            .toList();
    // A registry need not mention the profile from which nothing is removed.
    return named.equals(List.of("core")) ? List.of("core", "compatibility") : named;
  }

  private List<Extension> chosenExtensions(Choice choice) {
    List<Extension> supported =
        registry.extensions().stream()
            .filter(extension -> extension.supported().contains(choice.api().value()))
            .toList();
    if (choice.extensions().isEmpty()) {
      return supported;
    }
    var chosen = new ArrayList<Extension>();
    for (Located<String> pattern : choice.extensions().get()) {
      Wildcard wanted = Wildcard.atEnd(pattern.value());
      if (!chosen.addAll(supported.stream().filter(e -> wanted.matches(e.name())).toList())) {
        requireKnown("extension", pattern, supported.stream().map(Extension::name).toList());
      }
    }
    return chosen;
  }

  /** Refuses a setting that names something which the model lacks. */
  public static void requireKnown(String kind, Located<String> name, List<String> known) {
    if (!known.contains(name.value())) {
      throw new PackException(
          name.place(),
          "the model has no %s \"%s\". %s"
              .formatted(kind, name.value(), Nearest.hint(name.value(), known)));
    }
  }

  private Registry narrowed(Consumer<String> notes) {
    List<Enumerant> enumerants =
        registry.enumerants().stream()
            .filter(item -> names.contains(item.name()))
            .filter(item -> item.api().isEmpty() || apis.contains(item.api()))
            .toList();
    List<Function> commands =
        registry.commands().stream().filter(c -> names.contains(c.name())).toList();
    return registry
        .withItems(commands, oneValueEach(enumerants, apis.getFirst(), notes))
        .withProviders(
            registry.features().stream().filter(features::contains).toList(),
            registry.extensions().stream().filter(e -> extensions.contains(e.name())).toList());
  }

  private static Registry everything(Registry registry, Consumer<String> notes) {
    var disabled = new HashMap<String, String>();
    var enabled = new ArrayList<Extension>();
    for (Extension extension : registry.extensions()) {
      if (extension.isDisabled()) {
        for (Names list : extension.requires()) {
          list.commands().forEach(command -> disabled.putIfAbsent(command, extension.name()));
        }
      } else {
        enabled.add(extension);
      }
    }
    Stream.concat(
            registry.features().stream().flatMap(feature -> feature.requires().stream()),
            enabled.stream().flatMap(extension -> extension.requires().stream()))
        .forEach(list -> list.commands().forEach(disabled::remove));
    var commands = new ArrayList<Function>();
    for (Function command : registry.commands()) {
      String extension = disabled.get(command.name());
      if (extension == null) {
        commands.add(command);
      } else {
        notes.accept(command.name() + " is left out: only the disabled " + extension + " names it");
      }
    }
    return registry
        .withItems(commands, oneValueEach(registry.enumerants(), registry.firstApi(), notes))
        .withProviders(registry.features(), enabled);
  }

  private static List<Enumerant> oneValueEach(
      List<Enumerant> enumerants, String api, Consumer<String> notes) {
    var byName = new LinkedHashMap<String, Enumerant>();
    for (Enumerant item : enumerants) {
      Enumerant other = byName.putIfAbsent(item.name(), item);
      if (other != null) {
        Enumerant kept = item.api().equals(api) ? item : other;
        Enumerant dropped = item.api().equals(api) ? other : item;
        byName.put(item.name(), kept);
        notes.accept(
            "%s is %s; its value for %s, %s, is left out"
                .formatted(item.name(), kept.value(), dropped.api(), dropped.value()));
      }
    }
    return List.copyOf(byName.values());
  }
}
