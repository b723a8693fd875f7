package pack.app.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.TestResult;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.app.report.data.Text;
import pack.support.Markup;

/** Writes results in the XML form that CI servers read: a file for each instance and platform. */
public final class JunitXml {
  private static final String FOLDER = "junit";
  private static final String PREFIX = "TEST-";
  private static final String START = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite";
  private static final int LONGEST_NAME = 100;
  private static final int MOST_IN_A_FAILURE = 8 << 10;

  /** Other tools write here too. A file is pack's if it begins like this, and is named to match. */
  private static final class Own {
    static final Pattern HEAD =
        Pattern.compile(
            Pattern.quote(START)
                + " name=\"([^\"]*)\" tests=\"\\d+\" failures=\"\\d+\" errors=\"\\d+\" skipped=\"\\d+\" time=\"[\\d.]+\">\n  <testcase name=");

    static boolean matches(Path file) throws IOException {
      if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        return false;
      }
      Matcher head = HEAD.matcher(LogsFolder.head(file));
      return head.lookingAt()
          && file.getFileName()
              .toString()
              .matches(
                  Pattern.quote(fileName(head.group(1).replaceAll("&\\w+;", "_")))
                      + "(-\\d+)?\\.xml");
    }
  }

  private JunitXml() {}

  /** Removes the files of the previous run, and their folder if that leaves it empty. */
  public static void remove(LogsFolder logs) throws IOException {
    Path folder = logs.resolve(FOLDER);
    if (!Files.isDirectory(folder)) {
      return;
    }
    boolean removed = false;
    boolean left = false;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (file.getFileName().toString().startsWith(PREFIX) && Own.matches(file)) {
          Files.delete(file);
          removed = true;
        } else {
          left = true;
        }
      }
    }
    if (removed && !left && !Files.isSymbolicLink(folder)) {
      Files.delete(folder);
    }
  }

  /** Writes the files, once those of the previous run have been removed. */
  public static void write(Report report, LogsFolder logs) throws IOException {
    var taken = new HashSet<String>();
    for (Grid grid : Grid.of(report)) {
      for (String platform : grid.platforms()) {
        String suite = grid.title() + "." + platform;
        String stem = FOLDER + "/" + fileName(suite);
        String path = stem + ".xml";
        for (int n = 2; !taken.add(path) || Files.exists(logs.resolve(path), NOFOLLOW_LINKS); n++) {
          path = stem + "-" + n + ".xml";
        }
        logs.write(new LogsFolder.Name(path), out -> suite(suite, grid.column(platform), out));
      }
    }
  }

  private static String fileName(String suite) {
    var name = new StringBuilder(PREFIX);
    for (char c : suite.substring(0, Math.min(suite.length(), LONGEST_NAME)).toCharArray()) {
      name.append(c == '.' || (c < 128 && Character.isLetterOrDigit(c)) ? c : '_');
    }
    return name.toString();
  }

  private static void suite(String name, List<TestRow> tests, OutputStream out) throws IOException {
    var xml = new StringBuilder(START);
    attribute(xml, "name", name);
    attribute(xml, "tests", Integer.toString(tests.size()));
    attribute(xml, "failures", count(tests, "failure"));
    attribute(xml, "errors", count(tests, "error"));
    attribute(xml, "skipped", count(tests, "skipped"));
    long ms = 0;
    for (TestRow test : tests) {
      ms += test.ms();
    }
    attribute(xml, "time", Text.seconds(ms));
    xml.append(">\n");
    for (TestRow test : tests) {
      xml.append("  <testcase");
      attribute(xml, "name", test.name());
      attribute(xml, "classname", name);
      attribute(xml, "time", Text.seconds(test.ms()));
      xml.append('>');
      body(xml, test);
      out.write(xml.append("</testcase>\n").toString().getBytes(UTF_8));
      xml.setLength(0);
    }
    out.write("</testsuite>\n".getBytes(UTF_8));
  }

  private static void body(StringBuilder xml, TestRow test) {
    String element = element(test);
    String output = test.output();
    Result result = test.result();
    if (result == Result.NEW || result == Result.FIXED) {
      xml.append('<').append(element);
      attribute(xml, "message", test.reason());
      attribute(xml, "type", Text.word(result == Result.NEW ? test.status() : result));
      xml.append('>');
      for (String part :
          List.of(test.reason(), test.rerun(), test.diff(), Text.tail(output, MOST_IN_A_FAILURE))) {
        xml.append(part.isBlank() ? "" : Markup.escape(part.stripTrailing()) + "\n");
      }
      xml.append("</").append(element).append('>');
    } else if (!element.isEmpty()) {
      xml.append('<').append(element);
      attribute(xml, "message", (result == Result.KNOWN ? "known failure: " : "") + test.reason());
      xml.append("/>");
    } else if (result != Result.PASSED) {
      output = test.word() + ": " + test.reason() + "\n" + output;
    }
    if (!output.isEmpty()) {
      xml.append("<system-out>").append(Markup.escape(output)).append("</system-out>");
    }
  }

  private static String element(TestRow test) {
    return switch (test.result()) {
      case NEW -> test.status() == TestResult.Status.FAILED ? "failure" : "error";
      case FIXED -> "failure";
      case SKIPPED, KNOWN -> "skipped";
      case PASSED, FLAKY, XFAIL -> "";
    };
  }

  private static String count(List<TestRow> tests, String element) {
    int count = 0;
    for (TestRow test : tests) {
      count += element(test).equals(element) ? 1 : 0;
    }
    return Integer.toString(count);
  }

  private static void attribute(StringBuilder xml, String name, String value) {
    xml.append(' ').append(name).append("=\"").append(Markup.escape(Text.line(value))).append('"');
  }
}
