package pack.app.report.files;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pack.api.PackException;
import pack.app.report.data.Report;

/** Reads and writes report.json. */
public final class ReportJson {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .disable(MapperFeature.USE_ANNOTATIONS)
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private ReportJson() {}

  /** Does ahead of time the reflection that the first {@link #write} would do. */
  public static void prepare() {
    for (Class<?> type : List.of(Report.class, Report.StageRow.class, Report.TaskRow.class)) {
      var _ = MAPPER.writerFor(type);
    }
  }

  public static void write(Report report, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, report);
    }
  }

  /**
   * Reads a report.
   *
   * @throws PackException if the file is not one that this version of pack can read
   */
  public static Report read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode tree = MAPPER.readTree(in);
      if (tree.path("version").asInt() != Report.VERSION) {
        throw new PackException(file + ": not a report.json of version " + Report.VERSION);
      }
      return MAPPER.treeToValue(tree, Report.class);
    } catch (JacksonException e) {
      throw new PackException(file + ": not a whole report.json: " + e.getOriginalMessage(), e);
    }
  }
}
