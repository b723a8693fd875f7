package pack.app.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.app.disk.Layout;
import pack.app.report.data.Findings.Section;
import pack.app.report.data.Line;
import pack.app.report.data.Report;
import pack.app.state.Archive;
import pack.app.state.Lines;

/** Writes logs/LastPack.log and logs/stages/, which depend on nothing but the tasks' lines. */
public final class PackLog {
  private static final int WIDTH = 82;
  private static final int SMALL = 1 << 16;

  private static final String FIRST_LINE = "Executing selected stages:\n";

  private final LogsFolder logs;
  private final Archive archive;
  private final String stages;

  /** {@code stages} names the selected stages. */
  public PackLog(LogsFolder logs, Archive archive, String stages) {
    this.logs = logs;
    this.archive = archive;
    this.stages = stages;
  }

  /** The log of a run that started no task. */
  public static void writeUnstarted(Report report, OutputStream out) throws IOException {
    out.write((FIRST_LINE + "\n" + ending(report)).getBytes(UTF_8));
  }

  private static String ending(Report report) {
    return (report.error().isEmpty() ? "" : "ERROR: " + report.error() + "\n")
        + report.lastLine()
        + "\n";
  }

  public void write(List<Section> sections, Report report) throws IOException {
    Optional<byte[]> known = archive.log();
    if (known.isPresent() && report.status() == Report.RunStatus.PASSED) {
      logs.write(LogsFolder.LOG, out -> out.write(known.get()));
      return;
    }
    logs.write(
        LogsFolder.LOG,
        out -> {
          out.write((FIRST_LINE + stages + "\nStart packing\n").getBytes(UTF_8));
          int first = 0;
          for (int i = 1; i <= sections.size(); i++) {
            if (i == sections.size()
                || !sections.get(i).stage().equals(sections.get(first).stage())) {
              writeStage(sections.subList(first, i), out);
              first = i;
            }
          }
          out.write(ending(report).getBytes(UTF_8));
        });
  }

  private void writeStage(List<Section> sections, OutputStream whole) throws IOException {
    String stage = sections.getFirst().stage();
    var text = new StringBuilder(2 * WIDTH);
    banner(stage, '=', text);
    boolean begun = false;
    String instance = "";
    for (Section section : sections) {
      if (!section.instance().equals(instance)) {
        instance = section.instance();
        banner(instance, '~', text);
      }

      for (Lines lines : section.lines()) {
        String stored = archive.text(lines).orElse("");
        if (!stored.isEmpty()) {
          String prefix = Report.label(stage, instance) + ": ";
          for (Line line : Line.parse(stored)) {
            text.append(prefix).append(line.text()).append('\n');
          }
        }
        if (text.length() > SMALL) {
          emit(text, stage, begun, whole);
          begun = true;
        }
      }
    }
    // Asking costs less than writing, which counts where there are thousands of stages.
    String rest = text.toString();
    if (!begun && archive.holds(keyOf(stage), rest)) {
      whole.write(rest.getBytes(UTF_8));
    } else {
      emit(text, stage, begun, whole);
    }
  }

  /** The key of a stage's own log. */
  public static String keyOf(String stage) {
    return Layout.LOGS + "/stages/" + stage + ".log";
  }

  private void emit(StringBuilder text, String stage, boolean append, OutputStream whole)
      throws IOException {
    var file = new LogsFolder.Name("stages/" + stage + ".log", "= " + stage + " =");
    byte[] bytes = text.toString().getBytes(UTF_8);
    whole.write(bytes);
    Path path = append ? logs.resolve(file.path()) : logs.claim(file);
    try (var own = new FileOutputStream(path.toFile(), append)) {
      own.write(bytes);
    }
    text.setLength(0);
  }

  private static void banner(String title, char fill, StringBuilder text) {
    int room = Math.max(2, WIDTH - 2 - title.codePointCount(0, title.length()));
    text.repeat(fill, room - room / 2)
        .append(' ')
        .append(title)
        .append(' ')
        .repeat(fill, room / 2)
        .append('\n');
  }
}
