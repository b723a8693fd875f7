package pack.stages.bindings.descriptions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pack.api.Nearest;
import pack.api.Outcome;
import pack.api.Place;
import pack.api.Work;
import pack.stages.bindings.descriptions.asciidoc.Specification;
import pack.stages.bindings.descriptions.docbook.ReferencePages;
import pack.stages.bindings.descriptions.javadoc.SourceFile;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.support.Folder;
import pack.support.TextFile;

/** One run of the stage for one module. */
record Describing(Places places, Work work) {
  Outcome run() throws IOException {
    List<OwnFile> own = readOwnFiles();
    Specification specification = readSpecification();
    var khronos = new HashMap<>(readReferencePages());
    khronos.putAll(specification.descriptions());
    var catalogue = new Catalogue(khronos, own);
    var matching = new Matching(catalogue);
    writeSources(matching);

    var coverage = new Coverage(catalogue, matching, work.log());
    var registries = new ArrayList<Registry>();
    for (Path model : work.files(places.model())) {
      registries.addAll(ModelFile.read(model, shown(model)).registries());
    }
    registries.forEach(registry -> coverage.report(registry, specification.queries()));
    var missing = new TreeSet<>(coverage.missing());
    // A generated declaration is missed under its C name, which the coverage has.
    matching.uncommented().stream()
        .filter(name -> !missing.contains(name.substring(name.indexOf('.') + 1)))
        .toList()
        .forEach(missing::add);
    writeLists(catalogue, missing);
    registries.forEach(registry -> useUnselected(registry, catalogue));
    catalogue.entries().forEach(entry -> checkOverride(entry, catalogue, matching.declared()));
    return Outcome.success();
  }

  private List<OwnFile> readOwnFiles() throws IOException {
    var own = new ArrayList<OwnFile>();
    for (Path file : work.files(places.own())) {
      String name = file.getFileName().toString();
      if (name.matches("[^.].*\\.(?i:ya?ml)")) {
        own.add(OwnFile.read(file, shown(file)));
      } else if (!name.startsWith(".")) {
        work.log().note(shown(file) + " is not read: descriptions are in .yaml files");
      }
    }
    return own;
  }

  private Specification readSpecification() throws IOException {
    if (places.specification().isEmpty()) {
      return new Specification(Map.of(), Set.of());
    }
    return Specification.read(
        places.specification().get().files(Specification::reads, work, places.folders()),
        places.folders());
  }

  private Map<String, Description> readReferencePages() throws IOException {
    if (places.refpages().isEmpty()) {
      return Map.of();
    }
    TextFolder pages = places.refpages().get();
    return ReferencePages.read(
        pages.path(), pages.files(ReferencePages::reads, work, places.folders()), places.folders());
  }

  private void writeSources(Matching matching) throws IOException {
    Path documented = work.output(places.documented());
    var targets = new ArrayList<Path>();
    var texts = new ArrayList<String>();
    for (Path file : work.files(places.generated())) {
      Path target = Folder.makeFor(documented.resolve(places.generatedFolder().relativize(file)));
      if (file.toString().endsWith(".java")) {
        targets.add(target);
        texts.add(TextFile.readKeepingLineEnds(file, shown(file)));
      } else {
        Files.copy(file, target);
      }
    }
    List<SourceFile> sources = SourceFile.parse(texts);
    for (int i = 0; i < sources.size(); i++) {
      Files.writeString(targets.get(i), sources.get(i).rewrite(matching::comment));
    }
  }

  /** Text for an item that the registry has is no mistake, even if it was not generated. */
  private static void useUnselected(Registry registry, Catalogue catalogue) {
    registry
        .names()
        .flatMap(name -> Stream.of(name, registry.name() + "." + name))
        .forEach(catalogue::use);
  }

  /** A fallback is unused whenever Khronos says more, so only an override can be a mistake. */
  private void checkOverride(
      Layer.Entry entry, Catalogue catalogue, Map<String, Set<String>> declared) {
    if (entry.fallback()) {
      return;
    }
    Set<String> parameters = declared.get(entry.key());
    if (parameters != null) {
      entry.item().parameters().entrySet().stream()
          .filter(parameter -> !parameters.contains(parameter.getKey()))
          .forEach(p -> matchesNothing(p.getValue().place(), p.getKey(), parameters));
    } else if (!catalogue.isUsed(entry)) {
      matchesNothing(entry.place(), entry.key(), declared.keySet());
    }
  }

  private void matchesNothing(Place place, String name, Set<String> known) {
    String hint = Nearest.hint(name, known);
    work.log().warning(place.withoutColumn() + ": \"" + name + "\" matches nothing. " + hint);
  }

  private void writeLists(Catalogue catalogue, Set<String> missing) throws IOException {
    var used = new ArrayList<String>();
    catalogue.origins().forEach((name, from) -> used.add(name + "\t" + String.join(", ", from)));
    var unused = new ArrayList<String>();
    catalogue.entries().stream()
        .filter(entry -> !catalogue.isUsed(entry))
        .forEach(entry -> unused.add(entry.key() + "\t" + entry.place().withoutColumn()));
    catalogue.unusedFromKhronos().forEach(name -> unused.add(name + "\tKhronos"));
    Path lists = work.output(places.lists());
    TextFile.write(lists.resolve("used.txt"), used);
    TextFile.write(lists.resolve("missing.txt"), missing);
    TextFile.write(lists.resolve("unused.txt"), unused);
    String counts =
        "%s used, %s missing, %s unused".formatted(used.size(), missing.size(), unused.size());
    work.log().line(counts + ": see " + places.lists().path());
  }

  private String shown(Path file) {
    return places.folders().show(file);
  }
}
