package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import pack.api.Folders;
import pack.support.Markup;
import pack.support.ReleaseChanges;
import pack.support.TestVerdict;

/**
 * Writes the release notes, in Markdown.
 *
 * @param verdicts one for each module of the manifest
 */
record Notes(Manifest manifest, List<TestVerdict> verdicts, Folders folders) {
  /**
   * The notes of the release in {@code folder}, whose manifest, models and jars are already there.
   */
  String text(Path folder, Optional<Path> previous) throws IOException {
    var text = new StringBuilder("# " + manifest.name() + " " + manifest.release() + "\n\n");
    if (manifest.modules().stream().anyMatch(Manifest.Entry::baseline)) {
      text.append(
          "Built from baseline registries, which have the core APIs and few extensions.\n\n");
    }
    text.append("| Module | Maven | Needs | Tests | OpenCL platforms |\n|---|---|---|---|---|\n");
    for (Manifest.Entry module : manifest.modules()) {
      String needs = String.join(", ", module.dependencies());
      String platforms =
          String.join(", ", module.platforms().stream().map(it -> it.name()).toList());
      text.append(row(module.name(), module.coordinates(), needs, "" + module.tests(), platforms));
    }
    List<Provenance.Upstream> upstream =
        manifest.upstream().stream().filter(each -> !each.state().equals("empty")).toList();
    if (!upstream.isEmpty()) {
      text.append("\n| Upstream | State | Commit | Merge of |\n|---|---|---|---|\n");
      for (Provenance.Upstream each : upstream) {
        String commit = each.commit().orElse("");
        text.append(row(each.name(), each.state(), commit, String.join(", ", each.parents())));
      }
    }
    text.append(knownFailures());
    if (previous.isPresent()) {
      text.append(ReleaseChanges.load().markdown(previous.get(), folder, folders));
    }
    return text.toString();
  }

  private String knownFailures() {
    var rows = new StringBuilder();
    for (int i = 0; i < verdicts.size(); i++) {
      for (TestVerdict.Known test : verdicts.get(i).known()) {
        rows.append(
            row(manifest.modules().get(i).name(), test.name(), test.platform(), test.status()));
      }
    }
    return rows.isEmpty()
        ? ""
        : "\n## Known failures\n\n| Module | Test | Platform | Status |\n|---|---|---|---|\n"
            + rows;
  }

  private static String row(String... cells) {
    return Arrays.stream(cells)
        .map(Markup::markdown)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
