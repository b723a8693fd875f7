package pack.app.report.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;

/** Writes logs/trace.json in the Trace Event format, with a track for each worker. */
public final class Trace {
  private Trace() {}

  public static void write(List<Findings.Task> tasks, OutputStream file) throws IOException {
    try (JsonGenerator out = new JsonFactory().createGenerator(file)) {
      out.writeStartObject();
      out.writeArrayFieldStart("traceEvents");
      var named = new BitSet();
      for (Findings.Task task : tasks) {
        for (Findings.Span span : task.spans()) {
          if (!named.get(span.worker())) {
            named.set(span.worker());
            begin(out, "thread_name", "M", span.worker());
            end(out, "name", "worker " + (span.worker() + 1));
          }
          begin(out, task.label(), "X", span.worker());
          out.writeStringField("cat", task.stage());
          out.writeNumberField("ts", span.start() / 1000);
          out.writeNumberField("dur", span.end() / 1000 - span.start() / 1000);
          end(out, "why", task.status() == Report.Status.UP_TO_DATE ? "up to date" : task.why());
        }
      }
      out.writeEndArray();
      out.writeEndObject();
    }
  }

  private static void begin(JsonGenerator out, String name, String phase, int worker)
      throws IOException {
    out.writeStartObject();
    out.writeStringField("name", name);
    out.writeStringField("ph", phase);
    out.writeNumberField("pid", 1);
    out.writeNumberField("tid", worker + 1);
  }

  private static void end(JsonGenerator out, String argument, String value) throws IOException {
    out.writeObjectFieldStart("args");
    out.writeStringField(argument, value);
    out.writeEndObject();
    out.writeEndObject();
  }
}
