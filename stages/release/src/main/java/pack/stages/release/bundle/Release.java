package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import pack.api.Folders;
import pack.api.Outcome;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Checksum;
import pack.support.Folder;
import pack.support.TestVerdict;
import pack.support.TextFile;

/** Assembles a release, or refuses to. */
record Release(ReleaseSettings settings, List<Published> modules, Folders folders, Work work) {
  static final String MODELS = "models";
  static final String MAVEN = "maven";
  private static final String LICENSE = "LICENSE";
  private static final String NOTICE = "NOTICE";
  private static final String NOTES = "NOTES.md";

  /** As much of a saved model as a release needs. */
  record Model(boolean baseline) {}

  Outcome write(Path folder, Provenance provenance) throws IOException {
    var verdicts = new ArrayList<TestVerdict>();
    if (!readVerdicts(verdicts)) {
      return Outcome.failure(
          "Only jars that passed all their tests are released. Run --stages Release with no test"
              + " filter, shard, --allow-no-platform, --only or --skip.");
    }
    Optional<Path> previous = settings.previous().map(folders::resolve);
    if (previous.isPresent() && !Files.isRegularFile(previous.get().resolve(Manifest.FILE))) {
      return Outcome.failure(
          "\"previous\" must be a copy of an earlier out/release, but %s has no %s"
              .formatted(settings.previous().orElseThrow(), Manifest.FILE));
    }
    Set<String> baseline = copyModels(folder);
    String version =
        settings.version().orElse(provenance.version()) + (baseline.isEmpty() ? "" : "-baseline");
    writeNotices(folder);

    var maven = new MavenRepository(folder.resolve(MAVEN), version, settings, folders, work);
    var entries = new ArrayList<Manifest.Entry>();
    for (int i = 0; i < modules.size(); i++) {
      Published module = modules.get(i);
      if (!Files.isDirectory(folders.root().resolve(module.javadoc()))) {
        return Outcome.failure(
            "%s is missing. List %s in the site's modules."
                .formatted(folders.show(module.javadoc()), module.name()));
      }
      maven.add(module, folder.resolve(LICENSE), folder.resolve(NOTICE));
      entries.add(entry(module, verdicts.get(i), maven, baseline));
      work.log().line("Packed " + maven.coordinates(module));
    }
    var manifest =
        new Manifest(
            1,
            settings.archiveName(),
            version,
            provenance.commit().orElse(null),
            Runtime.version().toString(),
            provenance.upstream(),
            entries);
    Files.writeString(folder.resolve(Manifest.FILE), Json.write(manifest));
    Files.writeString(
        folder.resolve(NOTES), new Notes(manifest, verdicts, folders).text(folder, previous));
    String stem = settings.archiveName() + "-" + version;
    writeArchive(folder, stem);
    writeChecksums(folder);
    work.log().line("Saved \"" + ReleaseStage.FOLDER + "/" + stem + ".zip\"");
    return Outcome.success();
  }

  /** Collects each module's verdict and logs every objection. True if there is none. */
  private boolean readVerdicts(List<TestVerdict> verdicts) throws IOException {
    boolean clear = true;
    for (Published module : modules) {
      Path file = Verdicts.fileOf(module, settings);
      List<String> objections =
          List.of("its tests have not run to their end: there is no " + folders.show(file));
      if (Files.exists(folders.root().resolve(file))) {
        verdicts.add(Json.read(file, TestVerdict.class, folders));
        objections = Verdicts.objections(verdicts.getLast(), module, folders);
      }
      for (String objection : objections) {
        work.log().error("Cannot release " + module.name() + ": " + objection);
        clear = false;
      }
    }
    return clear;
  }

  /** Returns the modules whose model is a baseline. */
  private Set<String> copyModels(Path folder) throws IOException {
    var baseline = new HashSet<String>();
    for (Published module : modules) {
      Path model = folders.root().resolve(module.model());
      if (Files.exists(model)) {
        Files.copy(model, Folder.makeFor(folder.resolve(MODELS).resolve(module.name() + ".json")));
        if (Json.read(model, Model.class, folders).baseline()) {
          baseline.add(module.name());
        }
      }
    }
    return baseline;
  }

  private Manifest.Entry entry(
      Published module, TestVerdict verdict, MavenRepository maven, Set<String> baseline)
      throws IOException {
    return new Manifest.Entry(
        module.name(),
        maven.coordinates(module).toString(),
        maven.dependencies(module).stream().map(Coordinates::toString).toList(),
        Checksum.SHA256.of(folders.root().resolve(module.jar())),
        baseline.contains(module.name())
            || module.module().uses().stream().anyMatch(baseline::contains),
        verdict.tests(),
        verdict.platforms());
  }

  private void writeNotices(Path folder) throws IOException {
    if (Files.exists(folders.resolve(LICENSE))) {
      Files.writeString(folder.resolve(LICENSE), TextFile.read(Path.of(LICENSE), folders));
    } else {
      work.log()
          .warning("The release has no licence. Put a file LICENSE beside the pipeline file.");
    }
    var notices = new StringJoiner("\n");
    for (Published module : modules) {
      if (Files.exists(folders.root().resolve(module.notice()))) {
        String underline = "=".repeat(module.name().length());
        String notice = TextFile.read(module.notice(), folders).strip();
        notices.add(module.name() + "\n" + underline + "\n\n" + notice + "\n");
      }
    }
    if (notices.length() > 0) {
      Files.writeString(folder.resolve(NOTICE), notices.toString());
    }
  }

  private void writeArchive(Path folder, String stem) throws IOException {
    var zip = new Zip(work, folders).folder(stem + "/site/", Published.SITE);
    for (String name : List.of(LICENSE, NOTICE, NOTES, Manifest.FILE)) {
      zip.file(stem + "/" + name, folder.resolve(name));
    }
    for (Published module : modules) {
      zip.file(stem + "/lib/" + module.name() + ".jar", module.jar())
          .folder(stem + "/samples/" + module.name() + "/", module.samples());
    }
    zip.write(folder.resolve(stem + ".zip"));
  }

  private static void writeChecksums(Path folder) throws IOException {
    var sums = new ArrayList<String>();
    for (var file : Folder.files(folder).entrySet()) {
      sums.add(Checksum.SHA256.of(file.getValue()) + "  " + file.getKey());
    }
    TextFile.write(folder.resolve("SHA256SUMS"), sums);
  }
}
