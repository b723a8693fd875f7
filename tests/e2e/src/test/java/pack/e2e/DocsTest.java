package pack.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  private final Project checkout = new Project(Project.CHECKOUT);

  @Test
  void theReadmeShowsTheSampleThatTheTestStageRuns() throws IOException {
    String sample = checkout.read("modules/OpenCL/samples/VectorAddition.java");
    assertThat(checkout.read("README.md"))
        .contains(sample.substring(sample.indexOf("void main"), sample.indexOf("// endregion")));
  }

  @Test
  void theReadmeShowsThePipelineOfTheCmakeExample() throws IOException {
    assertThat(checkout.read("README.md"))
        .contains(checkout.read("docs/examples/cmake/pipeline.yaml"));
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    String index = checkout.read("docs/README.md");
    assertThat(checkout.path("docs").toFile().list())
        .filteredOn(page -> page.endsWith(".md") && !index.contains("](" + page + ")"))
        .containsExactly("README.md");
  }

  @Test
  void theCommandLinesPageNamesEverySubcommandAndLongOption(@TempDir Path empty) throws Exception {
    String help = new pack.testkit.Project(empty, Project.HOME).pack("--help").succeeds().out();
    String page = checkout.read("docs/cli.md");
    assertThat(
            Pattern.compile("(?m)^(?: {6}(?=--)|  (?=\\w))([\\w-]+)")
                .matcher(help)
                .results()
                .map(found -> found.group(1)))
        .contains("--force", "doctor")
        .filteredOn(name -> !page.contains("`" + name) && !page.contains("`pack " + name))
        .isEmpty();
  }

  @Test
  void everyRelativeLinkLeadsToAFile() throws IOException {
    var pages =
        new ArrayList<>(List.of(checkout.path("README.md"), checkout.path("CONTRIBUTING.md")));
    try (Stream<Path> docs = Files.list(checkout.path("docs"))) {
      docs.filter(page -> page.toString().endsWith(".md")).forEach(pages::add);
    }
    Pattern link = Pattern.compile("(?:]\\(|src=\")([^#:()\" ]+)[#)\"]");
    var targets = new ArrayList<Path>();
    for (Path page : pages) {
      // What stands in backticks is an example.
      link.matcher(Files.readString(page).replaceAll("(?s)(`+).*?\\1", ""))
          .results()
          .forEach(found -> targets.add(page.resolveSibling(found.group(1))));
    }
    assertThat(targets).isNotEmpty().filteredOn(Files::notExists).isEmpty();
  }
}
