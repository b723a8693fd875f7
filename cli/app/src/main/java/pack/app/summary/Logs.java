package pack.app.summary;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.log.Console;
import pack.app.log.PackLog;
import pack.app.log.TimedLog;
import pack.app.report.Report;
import pack.app.report.ReportJson;
import pack.app.state.Store;
import pack.app.testreport.HtmlReport;
import pack.app.testreport.JunitXml;

/** The folder logs/ during and after one run. */
public final class Logs implements Closeable {
  private interface Writing {
    void to(Path file) throws IOException;
  }

  private final Path folder;
  private final PackLog packLog;
  private final TimedLog timed;

  /** Opens the logs. Until they are finished they say "interrupted", which is true after a kill. */
  public Logs(Layout layout, Store store, List<String> stages, Console console) throws IOException {
    folder = FileTrees.makeFolder(layout.logs());
    packLog = new PackLog(layout, store, stages);
    packLog.write(List.of(), PackLog.INTERRUPTED);
    Report none =
        new Report(
            Report.VERSION,
            Report.RunStatus.INTERRUPTED,
            0,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Optional.empty());
    replace("report.json", file -> ReportJson.write(none, file));
    for (String earlier : List.of("report.html", "trace.json", "junit")) {
      if (Files.exists(folder.resolve(earlier))) {
        FileTrees.delete(folder.resolve(earlier));
      }
    }
    timed = new TimedLog(folder.resolve("LastPack.timed.log"));
    console.copyTo(timed);
    for (String line : packLog.opening()) {
      console.say(
          line.length() > 400 ? stages.size() + " stages" : line,
          Console.Colour.NONE,
          Console.Level.NORMAL);
    }
  }

  /** Writes the reports, and last of all the log that says how the run ended. */
  public void finish(Summary summary) throws IOException {
    Report report = summary.report();
    replace("report.html", file -> HtmlReport.write(report, file));
    replace("trace.json", file -> Trace.write(summary.jobs(), file));
    if (!report.tests().isEmpty()) {
      replace("junit", file -> JunitXml.write(report, Files.createDirectories(file)));
    }
    replace("report.json", file -> ReportJson.write(report, file));
    packLog.write(summary.sections(), summary.lastLine());
  }

  private void replace(String name, Writing writing) throws IOException {
    Path file = folder.resolve(name);
    Path fresh = FileTrees.aside(file);
    if (Files.isDirectory(fresh)) {
      FileTrees.delete(fresh);
    }
    try {
      writing.to(fresh);
    } catch (IOException e) {
      throw new IOException("cannot write logs/" + name + ": " + Troubles.describe(e), e);
    }
    FileTrees.replace(fresh, file);
  }

  @Override
  public void close() throws IOException {
    timed.close();
  }
}
