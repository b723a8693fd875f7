package pack.stages.bindings.typed;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pack.api.Located;
import pack.api.Log;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.source.JavaPackage;

/** The passes from a module's tables to its typed layer. */
public final class TypedLayer {
  /** What a method may name beside the raw layer. A table's own statements may use any of it. */
  private static final List<String> JDK =
      List.of(
          "java.lang.foreign.Arena",
          "java.lang.foreign.GroupLayout",
          "java.lang.foreign.MemoryLayout",
          "java.lang.foreign.MemorySegment",
          "java.lang.foreign.SegmentAllocator",
          "java.lang.foreign.ValueLayout",
          "java.lang.invoke.MethodHandle",
          "java.util.ArrayList",
          "java.util.List",
          "java.util.Optional");

  private final Vocabulary vocabulary;
  private final Tables tables;
  private final JavaPackage raw;
  private final JavaPackage out;
  private final Omissions omissions;
  private final Definitions definitions;
  private final CallbackSource callbacks;
  private final Set<String> declared = new HashSet<>();
  private final Set<String> listed = new HashSet<>();
  private final List<Getter> getters = new ArrayList<>();

  private TypedLayer(Vocabulary vocabulary, JavaPackage raw, Log log) {
    this.vocabulary = vocabulary;
    this.raw = raw;
    tables = vocabulary.tables;
    out = raw.child("typed");
    omissions = new Omissions(log);
    definitions = new Definitions(vocabulary, omissions);
    callbacks = new CallbackSource(vocabulary);
  }

  /**
   * Emits the package {@code typed} below the raw one.
   *
   * @param queryFixers C types by enumerant
   */
  public static TypedApi emit(
      RawApi api,
      Tables tables,
      Map<String, Located<String>> queryFixers,
      JavaPackage raw,
      Log log) {
    String name = tables.registry().value();
    Optional<Registry> registry =
        api.registries().stream().filter(r -> r.name().equals(name)).findFirst();
    if (!tables.objects().isEmpty() && !raw.has(name + "Functions")) {
      throw new PackException(
          tables.registry().place(),
          "objects need \"functionTables: [" + name + "]\" in bindings.yaml");
    }
    var layer = new TypedLayer(new Vocabulary(api, registry.orElseThrow(), tables), raw, log);
    layer.listedMethods();
    layer.queries(queryFixers, log);
    tables.derive().ifPresent(layer::derivedMethods);
    layer.omissions.report();
    log.line("Typed: Packed " + layer.declared.size() + " methods");
    return layer.files();
  }

  private void listedMethods() {
    var parser = new SignatureParser(vocabulary);
    for (var owner : tables.methods().entrySet()) {
      for (Located<Tables.Method> method : owner.getValue()) {
        add(owner.getKey(), method.place(), () -> listed(parser.parse(method.value())));
      }
    }
  }

  private Signature listed(Signature signature) {
    listed.add(signature.command().name());
    return signature;
  }

  private void queries(Map<String, Located<String>> fixers, Log log) {
    var queries = new Queries(vocabulary);
    for (Queries.Query query : queries.all(fixers, log::warning)) {
      String owner = query.family().on().value();
      add(owner, query.place(), () -> queries.signature(query))
          .filter(method -> !method.extras().internal())
          .filter(method -> method.slots().stream().noneMatch(Forms::isParameter))
          .ifPresent(method -> {
            String type = method.results().getFirst().qualified(out.name());
            getters.add(new Getter(owner, method.name(), type, query.enumerant()));
          });
    }
    for (Tables.QueryFamily family : tables.queries()) {
      Place place = family.call().place();
      family.any().ifPresent(it -> add(family.on().value(), place, () -> queries.any(family, it)));
    }
  }

  private void derivedMethods(Tables.Derive derive) {
    for (var command : definitions.commandsToDerive()) {
      if (!listed.contains(command.name()) && !derive.raw().contains(command.name())) {
        try {
          for (Signature signature :
              new Derivation(command, derive, vocabulary, definitions).signatures()) {
            add(derive.into(), signature);
          }
        } catch (Absent | IllegalArgumentException e) {
          omissions.add(command.name(), e);
        }
      }
    }
  }

  private Optional<Signature> add(String owner, Place place, Supplier<Signature> signature) {
    return omissions.attempt(
        place,
        () -> {
          definitions.owner(owner);
          return add(owner, signature.get());
        });
  }

  private Signature add(String owner, Signature signature) {
    if (!signature.isStatic() && !tables.objects().containsKey(owner)) {
      throw new IllegalArgumentException(owner + " is no object type, so it has no \"this\"");
    }
    var method = new MethodSource(signature, vocabulary, callbacks);
    if (!declared.add(owner + "." + method.erasure())) {
      throw new IllegalArgumentException(owner + " has " + method.erasure() + " already");
    }
    definitions.owner(owner).usingRawLayer().add(method.emit());
    return signature;
  }

  private TypedApi files() {
    List<String> imports = Stream.concat(JDK.stream(), Stream.of(raw.name() + ".*")).toList();
    var members = new TreeMap<String, String>();
    for (var type : definitions.sources().entrySet()) {
      TypeSource source = type.getValue();
      if (out.isHandWritten(type.getKey())) {
        members.put(type.getKey(), source.members());
      } else if (source.usesRawLayer()) {
        out.add(type.getKey(), source.whole(), imports);
      } else {
        out.add(type.getKey(), source.whole(), MemorySegment.class, List.class);
      }
    }
    callbacks.types().forEach((name, text) -> out.add(name, text, imports));
    List.of("Frame", "Life", "Enumerants", "Callbacks").forEach(out::addSupport);
    if (!tables.objects().isEmpty()) {
      out.add("Handle", ObjectSource.base(vocabulary.registry.name()), imports);
    }
    out.describe("The typed layer: objects, groups of enumerants, arrays, strings and exceptions.");
    return new TypedApi(out.files(), members, imports, getters);
  }
}
