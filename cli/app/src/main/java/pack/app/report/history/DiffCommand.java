package pack.app.report.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.disk.Layout;
import pack.app.report.files.LogsFolder;
import pack.app.report.files.ReportReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pack diff}. */
@Command(name = "diff", description = "Show what changed in the tests between two runs.")
public final class DiffCommand implements Subcommand {
  @Parameters(
      arity = "0..2",
      paramLabel = "OLD NEW",
      hideParamSyntax = true,
      description = "Two reports or logs folders (default: the last two full runs).")
  private List<String> sources = new ArrayList<>();

  @Override
  public int run(Workspace workspace) throws IOException {
    if (!sources.isEmpty() && sources.size() != 2) {
      throw new PackException("diff takes two reports, OLD and NEW, or none");
    }
    List<Path> files =
        sources.isEmpty()
            ? new Runs(new LogsFolder(workspace.folders().resolve(Layout.LOGS))).full()
            : sources.stream().map(source -> ReportReader.locate(workspace, source)).toList();
    if (files.size() < 2) {
      throw new PackException(
          "logs/runs/ holds "
              + (files.isEmpty() ? "no full run" : "only one full run")
              + ", and diff needs two. Run all the tests without a filter, or name two reports.");
    }
    Path old = files.get(files.size() - 2);
    Path now = files.getLast();
    var diff = new Diff(ReportReader.read(old), ReportReader.read(now));
    diff.lines(workspace.folders().show(old), workspace.folders().show(now))
        .forEach(workspace.out()::println);
    return diff.isWorse() ? 1 : 0;
  }
}
