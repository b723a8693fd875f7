package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import pack.api.Place;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.raw.Carrier;

/** Defines the types that the tables ask for, and holds their sources. */
final class Definitions {
  private final Vocabulary vocabulary;
  private final Tables tables;
  private final Omissions omissions;
  private final Map<String, TypeSource> sources = new TreeMap<>();

  /** Emitted only if some method uses them. */
  private final Map<String, Supplier<TypeSource>> onDemand = new HashMap<>();

  private final Map<String, String> groupNames = new HashMap<>();
  private final Set<String> derived;

  Definitions(Vocabulary vocabulary, Omissions omissions) {
    this.vocabulary = vocabulary;
    this.omissions = omissions;
    tables = vocabulary.tables;
    Place file = new Place(tables.registry().place().file(), 0, 0);
    for (var object : tables.objects().entrySet()) {
      String name = object.getKey();
      define(name, file, () -> ObjectSource.define(name, object.getValue(), vocabulary));
    }
    tables.groups().forEach((name, group) -> define(name, file, () -> listedGroup(name, group)));
    tables.wrappers().forEach((name, types) -> omissions.attempt(file, () -> wrap(name, types)));
    tables.names().forEach((what, name) -> omissions.attempt(file, () -> objectName(what, name)));
    derived = tables.derive().map(this::namesToDerive).orElse(Set.of());
    tables.derive().ifPresent(this::registryGroups);
    tables
        .records()
        .forEach((name, line) ->
            define(name, line.place(), () -> RecordSource.define(name, line.value(), vocabulary)));
  }

  /** The commands and enumerants that are typed without a line of their own. */
  private Set<String> namesToDerive(Tables.Derive derive) {
    Registry registry = vocabulary.registry;
    String profile = derive.profile().orElse("");
    Set<String> names = registry.namesIn(profile);
    for (Extension extension : registry.extensions()) {
      if (derive.extensions().stream().anyMatch(extension.name()::startsWith)
          && derive.supported().map(extension.supported()::contains).orElse(true)) {
        Names.of(extension.requires(), registry.firstApi(), profile::equals).forEach(names::add);
      }
    }
    return names;
  }

  private void define(String name, Place place, Supplier<TypeSource> source) {
    omissions
        .attempt(place, source)
        .ifPresentOrElse(made -> sources.put(name, made), () -> vocabulary.defineAbsent(name));
  }

  private Kind.Wrapped wrap(String name, List<String> types) {
    Carrier carrier =
        types.stream()
            .flatMap(type -> vocabulary.carrier(CType.named(type)).stream())
            .findFirst()
            .orElse(Carrier.INT);
    var kind = new Kind.Wrapped(name, carrier, "value");
    vocabulary.define(kind, types);
    return kind;
  }

  private TypeSource listedGroup(String name, Tables.GroupType group) {
    var members = new ArrayList<Enumerant>();
    for (String member : group.members()) {
      Optional<Enumerant> found = vocabulary.enumerant(group.prefix() + member);
      found.ifPresentOrElse(
          members::add, () -> omissions.add(name + "." + member, Absent.name("such enumerant")));
    }
    return ValueSource.group(wrap(name, group.types()), group.bits(), group.prefix(), members);
  }

  /** {@code what} is a C type, or else a class that the registry gives to integers. */
  private Kind objectName(String what, String name) {
    Carrier carrier = vocabulary.carrier(CType.named(what)).orElse(Carrier.INT);
    var kind = new Kind.Wrapped(name, carrier, carrier == Carrier.POINTER ? "segment" : "id");
    vocabulary.define(kind, List.of(what));
    onDemand.put(name, () -> ValueSource.name(kind, what));
    return kind;
  }

  private void registryGroups(Tables.Derive derive) {
    sources.put(
        derive.into(),
        new TypeSource(
                "/** The commands of {@link %s} with typed parameters, which throw on an error. */\npublic final class %s"
                    .formatted(vocabulary.registry.name(), derive.into()))
            .usingRawLayer()
            .add("private " + derive.into() + "() {}\n"));
    String prefix = derive.prefix().toUpperCase(Locale.ROOT) + "_";
    List<String> taken = vocabulary.registry.groups().stream().map(Group::name).toList();
    for (Group group : vocabulary.registry.groups()) {
      var members = new ArrayList<Enumerant>();
      for (String member : group.members()) {
        if (derived.contains(member)) {
          vocabulary.enumerant(member).filter(Definitions::isInt).ifPresent(members::add);
        }
      }
      String name =
          derive.rename().getOrDefault(group.name(), shortened(group.name(), derive, taken));
      if (!members.isEmpty() && CType.isIdentifier(name) && !vocabulary.isDefined(name)) {
        Kind.Wrapped kind = wrap(name, List.of());
        groupNames.put(group.name(), name);
        onDemand.put(name, () -> ValueSource.group(kind, group.bits(), prefix, members));
      }
    }
  }

  private static boolean isInt(Enumerant item) {
    return item.kind() == Enumerant.Kind.INT;
  }

  private static String shortened(String name, Tables.Derive derive, List<String> taken) {
    for (String suffix : derive.suffixes()) {
      if (name.endsWith(suffix)
          && !taken.contains(name.substring(0, name.length() - suffix.length()))) {
        return name.substring(0, name.length() - suffix.length());
      }
    }
    return name;
  }

  /** The type of a group of the registry. */
  Optional<Kind> group(String name) {
    return Optional.ofNullable(groupNames.get(name)).map(vocabulary::named);
  }

  List<Function> commandsToDerive() {
    return vocabulary.registry.commands().stream().filter(c -> derived.contains(c.name())).toList();
  }

  /** The class that takes methods under this name. */
  TypeSource owner(String name) {
    TypeSource source = sources.get(name);
    if (source == null) {
      throw tables.objects().containsKey(name)
          ? Absent.name(name)
          : new IllegalArgumentException("there is no class \"" + name + "\" to put a method in");
    }
    return source;
  }

  Map<String, TypeSource> sources() {
    var all = new TreeMap<>(sources);
    onDemand.forEach((name, source) -> {
      if (vocabulary.isUsed(name)
          || tables.derive().filter(it -> it.groups().contains(name)).isPresent()) {
        all.put(name, source.get());
      }
    });
    return all;
  }
}
