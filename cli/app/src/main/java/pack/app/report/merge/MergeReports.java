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
import pack.app.report.console.Matrix;
import pack.app.report.data.Report;
import pack.app.report.data.Text;
import pack.app.report.files.HtmlReport;
import pack.app.report.files.JunitXml;
import pack.app.report.files.ReportJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pack merge-reports}. */
@Command(
    name = "merge-reports",
    description = "Join the test results of shards or hosts into one matrix.")
public final class MergeReports implements Subcommand {
  private static final String FILE = "report.json";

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
    var merger = new Merger();
    var seen = new HashSet<Path>();
    for (String source : sources) {
      Path given = workspace.argument(source);
      Path file = Files.isDirectory(given) ? given.resolve(FILE) : given;
      if (!Files.isRegularFile(file)) {
        throw new PackException(source + ": no such report. Name a " + FILE + " or its folder.");
      }
      if (Files.exists(folder.resolve(FILE)) && Files.isSameFile(file, folder.resolve(FILE))) {
        throw new PackException(source + " would be overwritten. Choose another --output.");
      }
      if (seen.add(file.toRealPath())) {
        merger.add(source, ReportJson.read(file));
      }
    }
    Report merged = merger.report();
    Files.createDirectories(folder);
    ReportJson.write(merged, folder.resolve(FILE));
    JunitXml.write(merged, folder.resolve("junit"));
    HtmlReport.write(merged, folder.resolve("report.html"));
    Matrix.lines(merged).forEach(workspace.out()::println);
    workspace.out().println("Wrote " + workspace.folders().show(folder.resolve("report.html")));
    workspace.out().flush();
    merger.problems().forEach(problem -> workspace.err().println("ERROR: " + Text.line(problem)));
    return merged.status() == Report.RunStatus.PASSED ? 0 : 1;
  }
}
