package pack.app.report.history;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pack.api.Historian;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.report.files.LogsFolder;
import pack.app.report.files.ReportJson;

/**
 * logs/commits.json: where the submodules were in the last green and the last red run. A green run
 * vouches only for the instances that it ran whole, so an older one is kept while it vouches for
 * more.
 */
public final class Commits {
  private static final int VERSION = 1;
  private static final int MOST_GREEN = 20;
  private static final LogsFolder.Name FILE =
      new LogsFolder.Name("commits.json", "{\n  \"version\" : 1,\n  \"passed\" : [");

  /** The instances that passed in a green run, or failed in a red one, and the commits then. */
  private record Mark(Set<String> stages, Map<String, String> submodules) {
    boolean isSame(Mark other) {
      return stages.equals(other.stages) && submodules.equals(other.submodules);
    }
  }

  private final LogsFolder logs;

  /** The green runs, newest first. */
  private final List<Mark> passed = new ArrayList<>();

  private Optional<Mark> red = Optional.empty();

  private Commits(LogsFolder logs) {
    this.logs = logs;
  }

  /** Records a run that has ended. For a red one, returns what has moved since the last green. */
  public static List<Historian.Move> record(
      LogsFolder logs, Findings findings, Map<String, String> submodules) throws IOException {
    if (submodules.isEmpty()) {
      return List.of();
    }
    var commits = new Commits(logs);
    commits.read();
    if (findings.passed()) {
      commits.addGreen(new Mark(whole(findings), submodules));
      return List.of();
    }
    return commits.addRed(new Mark(failed(findings), submodules));
  }

  private static Set<String> whole(Findings findings) {
    var whole = new LinkedHashSet<String>();
    var partial = new HashSet<String>();
    for (Findings.Task task : findings.tasks()) {
      (task.partial() ? partial : whole).add(Report.label(task.stage(), task.instance()));
    }
    whole.removeAll(partial);
    return whole;
  }

  private static Set<String> failed(Findings findings) {
    var failed = new LinkedHashSet<String>();
    for (Findings.Task task : findings.tasks()) {
      if (task.status() == Report.Status.FAILED) {
        failed.add(Report.label(task.stage(), task.instance()));
      }
    }
    return failed;
  }

  private void addGreen(Mark now) throws IOException {
    if (passed.isEmpty() || !passed.getFirst().isSame(now)) {
      passed.removeIf(older -> now.stages.containsAll(older.stages));
      passed.addFirst(now);
      passed.subList(Math.min(passed.size(), MOST_GREEN), passed.size()).clear();
      logs.write(FILE, this::write);
    }
  }

  private List<Historian.Move> addRed(Mark now) throws IOException {
    red = Optional.of(now);
    logs.write(FILE, this::write);
    Map<String, String> then = green().map(Mark::submodules).orElse(Map.of());
    var moves = new ArrayList<Historian.Move>();
    now.submodules.forEach((path, to) -> {
      String from = then.getOrDefault(path, to);
      if (!from.equals(to)) {
        moves.add(new Historian.Move(path, from, to));
      }
    });
    return moves;
  }

  /** The newest green run that covers the most of what failed last, or else the widest. */
  private Optional<Mark> green() {
    Set<String> failed = red.map(Mark::stages).orElse(Set.of());
    Optional<Mark> best = Optional.empty();
    long most = Long.MIN_VALUE;
    for (Mark mark : passed) {
      long covered = failed.stream().filter(mark.stages::contains).count();
      long score = covered > 0 ? Integer.MAX_VALUE + covered : mark.stages.size();
      if (score > most) {
        most = score;
        best = Optional.of(mark);
      }
    }
    return best;
  }

  private void write(OutputStream file) throws IOException {
    try (JsonGenerator out = new JsonFactory().createGenerator(file).useDefaultPrettyPrinter()) {
      out.writeStartObject();
      out.writeNumberField("version", VERSION);
      out.writeArrayFieldStart("passed");
      for (Mark mark : passed) {
        write(mark, out);
      }
      out.writeEndArray();
      for (var last : List.of(Map.entry("green", green()), Map.entry("red", red))) {
        if (last.getValue().isPresent()) {
          out.writeFieldName(last.getKey());
          write(last.getValue().get(), out);
        }
      }
      out.writeEndObject();
    }
  }

  private static void write(Mark mark, JsonGenerator out) throws IOException {
    out.writeStartObject();
    ReportJson.list(out, "stages", List.copyOf(mark.stages));
    ReportJson.map(out, "submodules", mark.submodules);
    out.writeEndObject();
  }

  /** A file of another version is not read, and is renamed when this one is written. */
  private void read() throws IOException {
    if (!logs.has(FILE)) {
      return;
    }
    try (JsonParser in = new JsonFactory().createParser(logs.resolve(FILE.path()).toFile())) {
      in.nextToken();
      for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
        in.nextToken();
        switch (field) {
          case "passed" -> {
            while (in.nextToken() == JsonToken.START_OBJECT) {
              passed.add(read(in));
            }
          }
          case "red" -> red = Optional.of(read(in));
          default -> in.skipChildren();
        }
      }
    } catch (JacksonException _) {
      // The runs before the damage still count, and the next write mends the file.
    }
  }

  private static Mark read(JsonParser in) throws IOException {
    var mark = new Mark(new LinkedHashSet<>(), new TreeMap<>());
    for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
      in.nextToken();
      switch (field) {
        case "stages" -> {
          while (in.nextToken() == JsonToken.VALUE_STRING) {
            mark.stages.add(in.getText());
          }
        }
        case "submodules" -> {
          for (String path = in.nextFieldName(); path != null; path = in.nextFieldName()) {
            in.nextToken();
            mark.submodules.put(path, in.getText());
          }
        }
        default -> in.skipChildren();
      }
    }
    return mark;
  }
}
