package pack.stages.opencl.suite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Task;
import pack.support.Plural;

/**
 * Compiles the programs, in one call unless names clash or errors turn up. Each gets a folder with
 * its own classes and the shared ones, so that editing one leaves the others' results in force, and
 * one that does not compile fails alone.
 */
public final class ProgramBuild {
  /** In a program's folder: the name of its main class. */
  public static final String MAIN = "main.txt";

  /** In a program's folder, in place of all else: what the compiler said. */
  public static final String ERRORS = "errors.txt";

  /** A program with its sources, its own first. */
  private record Unit(List<Source> sources, Path folder) {}

  /** Programs that can be compiled together. */
  private record Batch(boolean meantToFail, List<Unit> units, Map<String, Source> types) {
    boolean clashesWith(Map<String, Source> more) {
      return more.entrySet().stream()
          .anyMatch(
              type -> !types.getOrDefault(type.getKey(), type.getValue()).equals(type.getValue()));
    }
  }

  private final Programs programs;
  private final Folders folders;
  private final Map<Path, Source> sources = new LinkedHashMap<>();
  private final Map<Source, Javac.Outline> outlines = new HashMap<>();

  private ProgramBuild(Programs programs, Folders folders) {
    this.programs = programs;
    this.folders = folders;
  }

  /** The task that writes {@code built}, the parent of each program's folder. */
  public static Task task(Programs programs, List<Path> classpath, Path built, Folders folders) {
    Output output = Output.folder(folders.show(built));
    Task.Builder task = Task.named("compile programs").writes(output);
    var layout = new LinkedHashMap<String, Standalone.Program>();
    for (Standalone test : programs.tests()) {
      var program = (Standalone.Program) test.subject();
      task.reads(Input.of(program.source()));
      layout.put(test.name(), program);
    }
    programs.shared().values().forEach(files -> files.forEach(file -> task.reads(Input.of(file))));
    classpath.forEach(jar -> task.reads(Input.of(jar)));
    return task.dependsOn("list of programs", Key.of(layout, folders))
        .dependsOn("class path", Key.of(classpath, folders))
        .does(work -> {
          try (var javac = new Javac(classpath)) {
            new ProgramBuild(programs, folders).run(javac, work.output(output), work.log());
          }
          return Outcome.success();
        });
  }

  private void run(Javac javac, Path output, Log log) throws IOException, InterruptedException {
    var units = new LinkedHashMap<Unit, Boolean>();
    for (Standalone test : programs.tests()) {
      var program = (Standalone.Program) test.subject();
      var own = new ArrayList<>(List.of(source(program.source())));
      for (Path file : programs.shared().getOrDefault(program.root(), List.of())) {
        own.add(source(file));
      }
      Path folder = Files.createDirectory(output.resolve(program.built().getFileName()));
      units.put(new Unit(own, folder), test.expectation().compileError().isPresent());
    }
    outlines.putAll(javac.outline(List.copyOf(sources.values())));
    for (List<Path> files : programs.shared().values()) {
      for (Path file : files) {
        if (sources.containsKey(file) && outline(source(file)).main().isPresent()) {
          log.warning(
              folders.show(file) + " has a main method but no expectation file, so it is not run");
        }
      }
    }
    var batches = new ArrayList<Batch>();
    units.forEach((unit, meantToFail) -> place(unit, meantToFail, batches));
    for (Batch batch : batches) {
      compile(new ArrayList<>(batch.units), javac);
    }
    log.line("Compiled " + Plural.count(units.size(), "program"));
  }

  private Source source(Path file) throws IOException {
    if (!sources.containsKey(file)) {
      sources.put(file, Source.read(file, folders));
    }
    return requireNonNull(sources.get(file));
  }

  private Javac.Outline outline(Source source) {
    return requireNonNull(outlines.get(source));
  }

  private void place(Unit unit, boolean meantToFail, List<Batch> batches) {
    var types = new HashMap<String, Source>();
    unit.sources.forEach(
        source -> outline(source).types().forEach(type -> types.put(type, source)));
    Batch chosen =
        batches.stream()
            .filter(batch -> batch.meantToFail == meantToFail && !batch.clashesWith(types))
            .findFirst()
            .orElse(null);
    if (chosen == null) {
      chosen = new Batch(meantToFail, new ArrayList<>(), new HashMap<>());
      batches.add(chosen);
    }
    chosen.units.add(unit);
    chosen.types.putAll(types);
  }

  /** The compiler writes nothing once it has found an error, so the sound programs go again. */
  private void compile(List<Unit> units, Javac javac) throws IOException, InterruptedException {
    while (!units.isEmpty()) {
      var all = new LinkedHashSet<Source>();
      units.forEach(unit -> all.addAll(unit.sources));
      Javac.Compiled compiled = javac.compile(all);
      for (Unit unit : List.copyOf(units)) {
        var errors = new StringBuilder();
        unit.sources.forEach(source -> errors.append(compiled.errors().getOrDefault(source, "")));
        if (!errors.isEmpty()) {
          Files.writeString(unit.folder.resolve(ERRORS), errors);
          units.remove(unit);
        } else if (compiled.errors().isEmpty()) {
          write(unit, compiled.classes());
          units.remove(unit);
        }
      }
    }
  }

  private void write(Unit unit, List<Javac.ClassFile> classes) throws IOException {
    for (Javac.ClassFile file : classes) {
      if (unit.sources.contains(file.source())) {
        file.writeUnder(unit.folder);
      }
    }
    Files.writeString(
        unit.folder.resolve(MAIN), outline(unit.sources.getFirst()).main().orElse(""));
  }
}
