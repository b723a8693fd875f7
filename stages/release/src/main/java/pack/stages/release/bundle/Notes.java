package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Work;
import pack.support.TestVerdict;
import pack.support.TextFile;

/** Writes the release notes, in Markdown. */
record Notes(Manifest manifest, Folders folders, Work work) {
  /** As much of an earlier release's manifest as the notes need. */
  record Earlier(String release, List<Named> modules) {}

  /** A module of an earlier release. */
  record Named(String name) {}

  /** The notes of the release in {@code folder}, whose models are already there. */
  String text(Path folder, Optional<Path> previous) throws IOException, InterruptedException {
    var text = new StringBuilder("# " + manifest.name() + " " + manifest.release() + "\n\n");
    if (manifest.modules().stream().anyMatch(Manifest.Entry::baseline)) {
      text.append(
          "Built from baseline registries, which have the core APIs and few extensions.\n\n");
    }
    text.append("| Module | Maven | Needs | Tests | OpenCL platforms |\n|---|---|---|---|---|\n");
    for (Manifest.Entry module : manifest.modules()) {
      text.append(
          row(
              module.name(),
              module.coordinates(),
              String.join(", ", module.dependencies()),
              Integer.toString(module.tests()),
              module.platforms().stream()
                  .map(TestVerdict.Platform::name)
                  .collect(Collectors.joining(", "))));
    }
    List<Provenance.Upstream> upstream =
        manifest.upstream().stream().filter(each -> !each.state().equals("empty")).toList();
    if (!upstream.isEmpty()) {
      text.append("\n| Upstream | State | Commit | Merge of |\n|---|---|---|---|\n");
      for (Provenance.Upstream each : upstream) {
        String commit = Objects.toString(each.commit(), "");
        text.append(row(each.name(), each.state(), commit, String.join(", ", each.parents())));
      }
    }
    if (previous.isPresent()) {
      text.append(changes(previous.get(), folder));
    }
    return text.toString();
  }

  private String changes(Path previous, Path folder) throws IOException, InterruptedException {
    Earlier earlier = Json.read(previous.resolve(Manifest.FILE), Earlier.class, folders);
    var gone = new ArrayList<>(earlier.modules().stream().map(Named::name).toList());
    var text = new StringBuilder();
    for (Manifest.Entry module : manifest.modules()) {
      Path model = Path.of(Release.MODELS, module.name() + ".json");
      String change;
      if (!gone.remove(module.name())) {
        change = "New in this release.\n";
      } else if (Files.exists(folder.resolve(model))) {
        change = diff(previous.resolve(model), folder.resolve(model));
      } else {
        continue;
      }
      text.append(section(module.name(), earlier, change));
    }
    for (String name : gone) {
      text.append(section(name, earlier, "No longer released. **This breaks its users.**\n"));
    }
    return text.toString();
  }

  /** The comparison belongs to another stage's jar, so pack's own command makes it. */
  private String diff(Path before, Path after) throws IOException, InterruptedException {
    Path scratch = work.scratch();
    Path out = scratch.resolve("diff.out");
    Path err = scratch.resolve("diff.err");
    String pack = folders.home().resolve("bin/pack").toString();
    List<String> argv =
        List.of(
            pack, "api-diff", "--format", "markdown", "--", before.toString(), after.toString());
    Exit exit =
        work.processes()
            .run(
                Command.of(argv, scratch)
                    .withEnv(Map.of("JAVA_HOME", System.getProperty("java.home")))
                    .writingTo(out, err));
    if (!exit.succeeded()) {
      throw new PackException(
          "Cannot compare with %s: %s"
              .formatted(folders.show(before), TextFile.read(err, folders).strip()));
    }
    return Files.readString(out);
  }

  private static String section(String module, Earlier earlier, String body) {
    return "\n## " + cell(module) + " since " + cell(earlier.release()) + "\n\n" + body;
  }

  private static String row(String... cells) {
    return Arrays.stream(cells).map(Notes::cell).collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String cell(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0").replaceAll("\\s+", " ");
  }
}
