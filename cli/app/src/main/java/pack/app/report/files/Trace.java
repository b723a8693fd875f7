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
      var rows = new Rows(out, file);
      for (Findings.Task task : tasks) {
        for (Findings.Span span : task.spans()) {
          if (!named.get(span.worker())) {
            named.set(span.worker());
            begin(rows, "thread_name", "M", span).raw(",\"args\":{\"name\":\"worker ");
            rows.number(span.worker() + 1).raw("\"}}");
          }
          event(task, span, rows);
        }
      }
      rows.flush();
      out.writeEndArray();
      out.writeEndObject();
    }
  }

  private static void event(Findings.Task task, Findings.Span span, Rows rows) throws IOException {
    begin(rows, task.label(), "X", span).raw(",\"cat\":\"").escaped(task.stage());
    rows.raw("\",\"ts\":").number(span.start() / 1000);
    rows.raw(",\"dur\":").number(span.end() / 1000 - span.start() / 1000);
    rows.raw(",\"args\":{\"why\":\"");
    rows.escaped(task.status() == Report.Status.UP_TO_DATE ? "up to date" : task.why()).raw("\"}}");
  }

  private static Rows begin(Rows rows, String name, String phase, Findings.Span span)
      throws IOException {
    rows.next().raw("{\"name\":\"").escaped(name).raw("\",\"ph\":\"").raw(phase);
    return rows.raw("\",\"pid\":1,\"tid\":").number(span.worker() + 1);
  }
}
