package pack.e2e.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.testkit.Project;
import pack.testkit.Result;

/** The files that users keep from the release still open, and today's still have their fields. */
class StoredFilesTest {
  private static final JsonMapper JSON = new JsonMapper();

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void copyProject() throws IOException {
    project =
        new Project(folder, pack.e2e.Project.HOME).copy(Released.FOLDER.resolve("project"), ".");
  }

  private static JsonNode made(String name) throws IOException {
    return JSON.readTree(Released.MADE.resolve(name).toFile());
  }

  @Test
  void itsPipelineAndExpectationsMeanTheSameAndItsReleaseCanBeThePreviousOne() throws Exception {
    dropACommand();
    Result result =
        project
            .pack(
                "--stages=Release",
                "--var=version=1.1",
                "--var=registry=less.xml",
                "--var=previous=" + Released.MADE.resolve("release"))
            .succeeds();

    assertThat(project.read("out/two.txt")).isEqualTo("hello two!\n");
    assertThat(result.ran()).doesNotContain("Never[alone]");
    assertThat(results(result.report())).isEqualTo(results(made("report.json")));
    assertThat(fields(result.report())).containsAll(fields(made("report.json")));
    assertThat(fields(JSON.readTree(project.read("out/release/manifest.json"))))
        .containsAll(fields(made("release/manifest.json")));
    assertThat(project.read("out/release/NOTES.md")).contains("1.0", "toyOld");
  }

  @Test
  void itsExpectationFilesPassFailAndSkipTheSameTests() throws Exception {
    Machine.needsProgram("oclgrind");
    project.copy(Released.FOLDER, "expectations");
    var real = new pack.e2e.Project(project.path("expectations"));
    real.env("OCL_ICD_VENDORS", Released.OCLGRIND).pack("--keep-going").exits(1);
    assertThat(results(real.report())).hasSize(21).isEqualTo(results(made("expectations.json")));
  }

  @Test
  void itsReportOpens() throws Exception {
    project
        .copy(Released.MADE, "report.json")
        .pack("merge-reports", "--output=merged", ".")
        .succeeds();
    assertThat(results(JSON.readTree(project.read("merged/report.json"))))
        .hasSize(7)
        .isEqualTo(results(made("report.json")));
  }

  @Test
  void itsModelOpensWhole() throws Exception {
    project.run("tar", "-xzf", Released.MADE.resolve("khronos.tar.gz").toString()).succeeds();
    project.pack("--stages=ScrapXML[Dummy]").succeeds();
    String model = Released.MADE.resolve("model.json").toString();
    Result same =
        project.pack("api-diff", "--format=json", model, "out/model/Dummy.json").succeeds();
    assertThat(JSON.readTree(same.out()).get("changes")).isEmpty();
    assertThat(fields(JSON.readTree(project.read("out/model/Dummy.json"))))
        .containsAll(fields(made("model.json")));
  }

  @Test
  void apiDiffPrintsTheSameChanges() throws Exception {
    dropACommand();
    String model = Released.MADE.resolve("release/models/Toy.json").toString();
    Result result = project.pack("api-diff", "--format=json", "--fail-on-break", model, "less.xml");
    JsonNode printed = JSON.readTree(result.exits(1).out());
    assertThat(fields(printed)).containsAll(fields(made("api-diff.json")));
    assertThat(printed.get("changes")).isEqualTo(made("api-diff.json").get("changes"));
  }

  @Test
  void everyOptionAndSubcommandIsStillThere() throws Exception {
    List<String> released = names(Files.readString(Released.MADE.resolve("help.txt")));
    assertThat(released).contains("-j", "--rerun-failed", "api-diff");
    assertThat(names(project.pack("--help").succeeds().out())).containsAll(released);
  }

  @Test
  void everySettingIsStillThere() throws Exception {
    Set<String> released = settings(made("schema.json"));
    assertThat(released).contains("/stages/*/retries", "opencl-test/commands/*/expect/xfail");
    assertThat(settings(JSON.readTree(project.pack("schema").succeeds().out())))
        .containsAll(released);
  }

  private void dropACommand() throws IOException {
    String registry = project.read("subreps/spec/toy.xml");
    project.write(
        "less.xml", registry.replaceAll(".*<proto>.*toyOld.*|<command name=\"toyOld\"/>", ""));
  }

  private static List<String> results(JsonNode report) {
    return report
        .get("tests")
        .valueStream()
        .map(test -> test.get("name") + " on " + test.get("platform") + ": " + test.get("status"))
        .sorted()
        .toList();
  }

  private static List<String> names(String help) {
    return Pattern.compile("(?m)(?<=^  )[a-z-]+|(?<= )--[a-z-]+")
        .matcher(help)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  /** The path of each value, with its JSON type. */
  private static Set<String> fields(JsonNode node) {
    var all = new TreeSet<>(List.of(": " + node.getNodeType()));
    node.forEachEntry((name, value) -> fields(value).forEach(path -> all.add("/" + name + path)));
    if (node.isArray()) {
      node.forEach(item -> fields(item).forEach(path -> all.add("[]" + path)));
    }
    return all;
  }

  /** The path of each key that a schema allows, in the pipeline and in each stage type. */
  private static Set<String> settings(JsonNode schema) {
    var all = new TreeSet<String>();
    collect(schema, schema, "", all);
    for (JsonNode type :
        schema.at("/properties/stages/additionalProperties/properties/type/enum")) {
      collect(schema, schema.at("/definitions/" + type.asText()), type.asText(), all);
    }
    return all;
  }

  private static void collect(JsonNode schema, JsonNode node, String path, Set<String> all) {
    if (!node.isObject()) {
      return;
    }
    all.add(path);
    var forms = new ArrayList<>(List.of(node.path("items")));
    node.path("anyOf").forEach(forms::add);
    if (node.has("$ref")) {
      forms.add(schema.at(node.get("$ref").asText().substring(1)));
    }
    forms.forEach(form -> collect(schema, form, path, all));
    collect(schema, node.path("additionalProperties"), path + "/*", all);
    node.path("properties")
        .forEachEntry((key, value) -> collect(schema, value, path + "/" + key, all));
  }
}
