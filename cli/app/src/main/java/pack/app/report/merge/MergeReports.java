package pack.app.report.merge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.report.console.Summary;
import pack.app.report.data.Report;
import pack.app.report.data.Text;
import pack.app.report.files.JunitXml;
import pack.app.report.files.LogsFolder;
import pack.app.report.files.ReportJson;
import pack.app.report.files.ReportReader;
import pack.app.report.html.HtmlReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pack merge-reports}. */
@Command(
    name = "merge-reports",
    description = "Join the test results of shards or hosts into one matrix.")
public final class MergeReports implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "REPORT",
      description = "A report.json, or the logs folder that holds one.")
  private List<String> sources = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where to write report.json, report.html and junit/ (default: logs/merged).")
  private @Nullable String output;

  @Override
  public int run(Workspace workspace) throws IOException {
    Path folder =
        output == null ? workspace.folders().resolve("logs/merged") : workspace.argument(output);
    Path written = folder.resolve(LogsFolder.JSON.path());
    var merger = new Merger();
    var seen = new HashSet<Path>();
    for (String source : sources) {
      Path file = ReportReader.locate(workspace, source);
      if (Files.exists(written) && Files.isSameFile(file, written)) {
        throw new PackException(source + " would be overwritten. Choose another --output.");
      }
      if (seen.add(file.toRealPath())) {
        merger.add(source, ReportReader.read(file));
      }
    }
    Report merged = merger.report();
    var logs = new LogsFolder(folder);
    logs.remove(LogsFolder.JSON);
    JunitXml.remove(logs);
    JunitXml.write(merged, logs);
    logs.write(LogsFolder.HTML, out -> HtmlReport.write(merged, List.of(), out));
    logs.write(LogsFolder.JSON, out -> ReportJson.write(merged, out));
    logs.takeNotes().forEach(note -> workspace.out().println("NOTE: " + note));
    Summary.lines(merged, true).forEach(workspace.out()::println);
    workspace.out().println("Wrote " + workspace.folders().show(folder.resolve("report.html")));
    workspace.out().flush();
    merger.problems().forEach(problem -> workspace.err().println("ERROR: " + Text.line(problem)));
    return merged.status() == Report.RunStatus.PASSED ? 0 : 1;
  }
}
