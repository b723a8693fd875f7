package pack.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** How a run of pack ended, what it printed and logged, and what ran. */
public final class Result {
  private final int exit;
  private final String out;
  private final String err;
  private final String log;
  private final JsonNode report;

  Result(int exit, String out, String err, String log, JsonNode report) {
    this.exit = exit;
    this.out = out;
    this.err = err;
    this.log = log;
    this.report = report;
  }

  /** 0 for success, 1 if something failed, and 2 for a bad command line or pipeline. */
  public int exit() {
    return exit;
  }

  public String out() {
    return out;
  }

  public String err() {
    return err;
  }

  /** Standard output, then standard error. */
  public String all() {
    return out + err;
  }

  /** The text of logs/LastPack.log. It is empty if this run wrote none, as under {@code -n}. */
  public String log() {
    return log;
  }

  /** The content of logs/report.json. It is a missing node if this run wrote none. */
  public JsonNode report() {
    return report;
  }

  /** The labels of the tasks that ran and succeeded, such as {@code Compile[OpenCL]}. */
  public List<String> ran() {
    return tasks("ran");
  }

  /** The labels of the tasks that are "ran", "up-to-date", "failed" or "blocked". */
  public List<String> tasks(String status) {
    return named(report.path("tasks"), status);
  }

  /** The names of the tests with a status such as "passed", once for each platform. */
  public List<String> tests(String status) {
    return named(report.path("tests"), status);
  }

  static List<String> named(JsonNode rows, String status) {
    return rows.valueStream()
        .filter(row -> row.path("status").asText().equals(status))
        .map(row -> row.path("name").asText())
        .toList();
  }

  /** Checks that the exit code is 0. */
  public Result succeeds() {
    return exits(0);
  }

  /** Checks the exit code, and that pack met no bug: it shows a stack trace only for those. */
  public Result exits(int expected) {
    check(exit == expected, "the exit code " + expected + ", but it was " + exit);
    check(
        !all().contains("\tat pack.app.") && !all().contains("\tat pack.stages."),
        "no stack trace");
    return this;
  }

  /** Checks that each text was printed, on either stream. */
  public Result prints(String... texts) {
    for (String text : texts) {
      check(all().contains(text), "the text \"" + text + "\"");
    }
    return this;
  }

  private void check(boolean holds, String expected) {
    if (!holds) {
      throw new AssertionError("Expected " + expected + ". The output was:\n" + all());
    }
  }
}
