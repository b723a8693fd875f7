package pack.app.report.files;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import pack.api.PackException;
import pack.api.TestResult;
import pack.api.Workspace;
import pack.app.report.data.Origin;
import pack.app.report.data.Past;
import pack.app.report.data.Report;

/** Reads a report.json of this or an earlier release. */
public final class ReportReader {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .disable(MapperFeature.USE_ANNOTATIONS)
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  /** As little of a report as a test's history needs. */
  record Outline(Origin run, List<Row> tests) {
    record Row(
        String stage, String instance, String name, String platform, TestResult.Status status) {}
  }

  private ReportReader() {}

  /** The report that an argument names: a file, or the folder that holds a report.json. */
  public static Path locate(Workspace workspace, String argument) {
    Path given = workspace.argument(argument);
    Path file = Files.isDirectory(given) ? given.resolve(LogsFolder.JSON.path()) : given;
    if (!Files.isRegularFile(file)) {
      throw new PackException(argument + ": no such report. Name a report.json or its folder.");
    }
    return file;
  }

  /**
   * Reads a report.
   *
   * @throws PackException if the file is not one that this version of pack can read
   */
  public static Report read(Path file) throws IOException {
    try {
      JsonNode tree = MAPPER.readTree(file.toFile());
      if (tree.path("version").asInt() != Report.VERSION) {
        throw new PackException(file + ": not a report.json of version " + Report.VERSION);
      }
      // The first release wrote none of these fields.
      ObjectNode later = MAPPER.createObjectNode().put("error", "");
      later.set("run", MAPPER.valueToTree(Origin.UNKNOWN));
      later.putArray("moves");
      fill(tree, later);
      ObjectNode laterOfTest = MAPPER.createObjectNode().put("standing", "plain").put("rerun", "");
      tree.path("tests").forEach(test -> fill(test, laterOfTest));
      ObjectNode laterOfTask = MAPPER.createObjectNode().put("restored", false);
      tree.path("tasks").forEach(task -> fill(task, laterOfTask));
      return MAPPER.treeToValue(tree, Report.class);
    } catch (JacksonException e) {
      throw new PackException(file + ": not a whole report.json: " + e.getOriginalMessage(), e);
    }
  }

  private static void fill(JsonNode node, ObjectNode defaults) {
    if (node instanceof ObjectNode object) {
      defaults.properties().forEach(field -> object.putIfAbsent(field.getKey(), field.getValue()));
    }
  }

  /** How the wanted tests ended in a report that this release wrote. */
  public static Past past(Path file, Set<Report.Identity> wanted) throws IOException {
    Outline outline = MAPPER.readValue(file.toFile(), Outline.class);
    var statuses = new HashMap<Report.Identity, TestResult.Status>();
    for (Outline.Row row : outline.tests) {
      var test = new Report.Identity(row.stage, row.instance, row.name, row.platform);
      if (wanted.contains(test)) {
        statuses.put(test, row.status);
      }
    }
    return new Past(outline.run.started(), statuses);
  }
}
