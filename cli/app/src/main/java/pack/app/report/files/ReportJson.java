package pack.app.report.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pack.api.Historian;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.app.report.data.Origin;
import pack.app.report.data.Report;

/**
 * Writes report.json. It names each field, since a mapper takes longer to start than a short run.
 */
public final class ReportJson {
  private final JsonGenerator out;

  private final OutputStream file;

  private ReportJson(JsonGenerator out, OutputStream file) {
    this.out = out;
    this.file = file;
  }

  public static void write(Report report, OutputStream file) throws IOException {
    try (JsonGenerator out = new JsonFactory().createGenerator(file).useDefaultPrettyPrinter()) {
      new ReportJson(out, file).report(report);
    }
  }

  private void report(Report report) throws IOException {
    out.writeStartObject();
    out.writeNumberField("version", report.version());
    constant("status", report.status());
    out.writeNumberField("ms", report.ms());
    out.writeStringField("error", report.error());
    origin(report.run(), report.drivers());
    out.writeArrayFieldStart("stages");
    var rows = new Rows(out, file);
    for (Report.StageRow stage : report.stages()) {
      stage(stage, rows.next());
    }
    rows.flush();
    out.writeEndArray();
    out.writeArrayFieldStart("tasks");
    rows = new Rows(out, file);
    for (Report.TaskRow task : report.tasks()) {
      task(task, rows.next());
    }
    rows.flush();
    out.writeEndArray();
    objects("tests", report.tests(), this::test);
    objects("platforms", report.platforms(), this::platform);
    objects("moves", report.moves(), this::move);
    if (report.shard().isPresent()) {
      out.writeObjectFieldStart("shard");
      out.writeNumberField("index", report.shard().get().index());
      out.writeNumberField("count", report.shard().get().count());
      out.writeEndObject();
    } else {
      out.writeNullField("shard");
    }
    out.writeEndObject();
  }

  private void origin(Origin run, Map<String, String> drivers) throws IOException {
    out.writeObjectFieldStart("run");
    out.writeStringField("started", run.started());
    out.writeStringField("host", run.host());
    out.writeStringField("command", run.command());
    out.writeStringField("commit", run.commit());
    map(out, "submodules", run.submodules());
    map(out, "drivers", drivers);
    out.writeBooleanField("full", run.full());
    out.writeEndObject();
  }

  private static void stage(Report.StageRow stage, Rows row) {
    row.raw(" {\n    \"stage\" : \"").escaped(stage.stage());
    row.raw("\",\n    \"status\" : \"").raw(word(stage.status()));
    row.raw("\",\n    \"ms\" : ").number(stage.ms()).raw("\n  }");
  }

  private static void task(Report.TaskRow task, Rows row) {
    row.raw(" {\n    \"stage\" : \"").escaped(task.stage());
    row.raw("\",\n    \"instance\" : \"").escaped(task.instance());
    row.raw("\",\n    \"name\" : \"").escaped(task.name());
    row.raw("\",\n    \"status\" : \"").raw(word(task.status()));
    row.raw("\",\n    \"restored\" : ").raw(String.valueOf(task.restored()));
    row.raw(",\n    \"ms\" : ").number(task.ms());
    row.raw(",\n    \"why\" : \"").escaped(task.why());
    row.raw("\",\n    \"error\" : \"").escaped(task.error()).raw("\"\n  }");
  }

  private static String word(Enum<?> value) {
    return value == Report.Status.UP_TO_DATE
        ? "up-to-date"
        : value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private void test(Report.TestRow test) throws IOException {
    out.writeStringField("stage", test.stage());
    out.writeStringField("instance", test.instance());
    out.writeStringField("name", test.name());
    out.writeStringField("platform", test.platform());
    constant("status", test.status());
    out.writeBooleanField("known", test.standing() == TestResult.Standing.KNOWN);
    constant("standing", test.standing());
    out.writeNumberField("ms", test.ms());
    out.writeBooleanField("reused", test.reused());
    out.writeStringField("reason", test.reason());
    out.writeStringField("output", test.output());
    out.writeStringField("diff", test.diff());
    out.writeStringField("rerun", test.rerun());
  }

  private void platform(TestPlatform platform) throws IOException {
    out.writeStringField("name", platform.name());
    out.writeStringField("problem", platform.problem());
    objects("details", platform.details(), this::detail);
    objects(
        "devices",
        platform.devices(),
        device -> {
          out.writeStringField("name", device.name());
          objects("details", device.details(), this::detail);
        });
  }

  private void detail(TestPlatform.Detail detail) throws IOException {
    out.writeStringField("name", detail.name());
    out.writeStringField("value", detail.value());
  }

  private void move(Report.Moved move) throws IOException {
    out.writeStringField("path", move.path());
    out.writeStringField("from", move.from());
    out.writeStringField("to", move.to());
    objects(
        "accounts",
        move.accounts(),
        (Historian.Account account) -> {
          out.writeStringField("title", account.title());
          list(out, "lines", account.lines());
        });
  }

  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
    out.writeArrayFieldStart(name);
    for (T item : items) {
      out.writeStartObject();
      fields.write(item);
      out.writeEndObject();
    }
    out.writeEndArray();
  }

  private void constant(String name, Enum<?> value) throws IOException {
    out.writeStringField(name, word(value));
  }

  public static void map(JsonGenerator out, String name, Map<String, String> map)
      throws IOException {
    out.writeObjectFieldStart(name);
    for (var entry : map.entrySet()) {
      out.writeStringField(entry.getKey(), entry.getValue());
    }
    out.writeEndObject();
  }

  public static void list(JsonGenerator out, String name, List<String> texts) throws IOException {
    out.writeArrayFieldStart(name);
    for (String text : texts) {
      out.writeString(text);
    }
    out.writeEndArray();
  }
}
