package pack.app.summary;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import pack.app.report.Report;
import pack.app.run.Job;

/** Writes logs/trace.json in the Trace Event format, with a track for each worker. */
final class Trace {
  private Trace() {}

  static void write(List<Job> jobs, Path file) throws IOException {
    try (JsonGenerator out = new JsonFactory().createGenerator(Files.newOutputStream(file))) {
      out.writeStartObject();
      out.writeArrayFieldStart("traceEvents");
      var named = new BitSet();
      for (Job job : jobs) {
        for (Job.Span span : job.spans()) {
          if (!named.get(span.worker())) {
            named.set(span.worker());
            begin(out, "thread_name", "M", span.worker());
            end(out, "name", "worker " + (span.worker() + 1));
          }
          begin(out, job.label(), "X", span.worker());
          out.writeStringField("cat", job.node().stage().name());
          out.writeNumberField("ts", span.start() / 1000);
          out.writeNumberField("dur", span.end() / 1000 - span.start() / 1000);
          end(
              out,
              "why",
              job.verdict().status() == Report.Status.UP_TO_DATE
                  ? "up to date"
                  : job.verdict().why());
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
