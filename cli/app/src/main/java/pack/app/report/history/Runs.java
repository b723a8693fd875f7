package pack.app.report.history;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.app.report.data.Past;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.app.report.files.LogsFolder;
import pack.app.report.files.ReportJson;
import pack.app.report.files.ReportReader;

/**
 * logs/runs/: the reports of the last runs that tested something. A file's name holds all that is
 * needed to choose among them, so that none has to be opened for it.
 */
public final class Runs {
  private static final String FOLDER = "runs";
  private static final int KEPT = 30;
  private static final int IN_A_HISTORY = 10;

  /** A number that counts up, the start, the extent, and a digest of the results. */
  private static final Pattern NAME =
      Pattern.compile("(\\d{4,9})-\\d{8}T\\d{6}Z-(full|part)-([0-9a-f]{8})\\.json");

  private record Kept(int number, boolean full, String digest, Path file) {}

  private final LogsFolder logs;

  /** Oldest first. */
  private final List<Kept> runs = new ArrayList<>();

  public Runs(LogsFolder logs) throws IOException {
    this.logs = logs;
    if (Files.isDirectory(logs.resolve(FOLDER))) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(logs.resolve(FOLDER))) {
        for (Path file : files) {
          Matcher name = NAME.matcher(file.getFileName().toString());
          if (name.matches()) {
            runs.add(
                new Kept(
                    Integer.parseInt(name.group(1)),
                    name.group(2).equals("full"),
                    name.group(3),
                    file));
          }
        }
      }
      runs.sort(Comparator.comparingInt(Kept::number));
    }
  }

  /** The full runs, oldest first. */
  List<Path> full() {
    return runs.stream().filter(Kept::full).map(Kept::file).toList();
  }

  /**
   * Whether a run is worth keeping. One that only reused results is if it is full and differs from
   * the last such, as after a test was deleted or a change was taken back.
   */
  public boolean isNew(Report report) {
    for (TestRow test : report.tests()) {
      if (!test.reused() && test.result() != Result.SKIPPED) {
        return true;
      }
    }
    if (!report.run().full()) {
      return false;
    }
    for (Kept run : runs.reversed()) {
      if (run.full) {
        return !run.digest.equals(digest(report));
      }
    }
    return true;
  }

  private static String digest(Report report) {
    int digest = 0;
    for (TestRow test : report.tests()) {
      digest =
          31 * digest
              + List.of(test.stage(), test.instance(), test.name(), test.platform(), test.word())
                  .hashCode();
    }
    return HexFormat.of().toHexDigits(digest);
  }

  /**
   * Adds a run, without its passed tasks and what its passed tests printed, and drops the oldest.
   */
  public void add(Report report) throws IOException {
    int number = runs.isEmpty() ? 1 : runs.getLast().number + 1;
    String digits = Integer.toString(number);
    String path =
        String.join(
            "-",
            FOLDER + "/" + "0".repeat(Math.max(0, 4 - digits.length())) + digits,
            report.run().started().replace("-", "").replace(":", ""),
            report.run().full() ? "full" : "part",
            digest(report) + ".json");
    var tasks = new ArrayList<>(report.tasks());
    tasks.removeIf(task -> task.status() != Report.Status.FAILED);
    var tests = new ArrayList<>(report.tests());
    tests.replaceAll(test -> test.result() == Result.PASSED ? test.withTexts("", "") : test);
    logs.write(
        new LogsFolder.Name(path), out -> ReportJson.write(report.withRows(tasks, tests), out));
    runs.add(new Kept(number, report.run().full(), digest(report), logs.resolve(path)));
    prune();
  }

  /** However many reruns follow, the last two full runs stay for {@code pack diff}. */
  private void prune() throws IOException {
    List<Path> full = runs.size() > KEPT ? full() : List.of();
    List<Path> spared = full.subList(Math.max(0, full.size() - 2), full.size());
    for (int i = 0; runs.size() > KEPT; ) {
      if (spared.contains(runs.get(i).file)) {
        i++;
      } else {
        Files.deleteIfExists(runs.remove(i).file);
      }
    }
  }

  /** How the tests that did not pass ended in the last runs, oldest first. */
  public List<Past> past(Report report) {
    var wanted = new HashSet<Report.Identity>();
    for (TestRow test : report.tests()) {
      if (test.result().isNews() || test.result() == Result.KNOWN) {
        wanted.add(test.identity());
      }
    }
    var past = new ArrayList<Past>();
    int full = 0;
    for (int i = runs.size() - 1; i >= 0 && !wanted.isEmpty() && full < IN_A_HISTORY; i--) {
      try {
        past.add(ReportReader.past(runs.get(i).file, wanted));
        full += runs.get(i).full ? 1 : 0;
      } catch (IOException _) {
        // A damaged run is a gap in the history, and no reason to fail this one.
      }
    }
    return past.reversed();
  }
}
