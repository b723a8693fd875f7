package pack.app.report.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** Writes results in the XML form that CI servers read: a file for each instance and platform. */
public final class JunitXml {
  private static final String PREFIX = "TEST-";
  private static final int LONGEST_NAME = 100;

  private JunitXml() {}

  /** Replaces the files of the previous run. */
  public static void write(Report report, Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> old = Files.newDirectoryStream(folder)) {
        for (Path file : old) {
          if (file.getFileName().toString().startsWith(PREFIX)) {
            Files.delete(file);
          }
        }
      }
    }
    var taken = new HashSet<String>();
    for (Grid grid : Grid.of(report)) {
      Files.createDirectories(folder);
      for (String platform : grid.platforms()) {
        String suite = grid.title() + "." + platform;
        String name = fileName(suite);
        for (int n = 2; !taken.add(name); n++) {
          name = fileName(suite) + "-" + n;
        }
        Files.writeString(
            folder.resolve(PREFIX + name + ".xml"), suite(suite, grid.column(platform)));
      }
    }
  }

  private static String fileName(String suite) {
    var name = new StringBuilder();
    for (char c : suite.substring(0, Math.min(suite.length(), LONGEST_NAME)).toCharArray()) {
      name.append(c == '.' || (c < 128 && Character.isLetterOrDigit(c)) ? c : '_');
    }
    return name.toString();
  }

  private static String suite(String name, List<TestRow> tests) {
    var xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite");
    attribute(xml, "name", name);
    attribute(xml, "tests", Integer.toString(tests.size()));
    attribute(xml, "failures", count(tests, "failure"));
    attribute(xml, "errors", count(tests, "error"));
    attribute(xml, "skipped", count(tests, "skipped"));
    attribute(xml, "time", Text.seconds(tests.stream().mapToLong(TestRow::ms).sum()));
    xml.append(">\n");
    for (TestRow test : tests) {
      xml.append("  <testcase");
      attribute(xml, "name", test.name());
      attribute(xml, "classname", name);
      attribute(xml, "time", Text.seconds(test.ms()));
      xml.append('>');
      body(xml, test);
      xml.append("</testcase>\n");
    }
    return xml.append("</testsuite>\n").toString();
  }

  private static void body(StringBuilder xml, TestRow test) {
    String element = element(test);
    String output = test.output();
    if (test.status().isFailure()) {
      xml.append('<').append(element);
      attribute(xml, "message", test.reason());
      attribute(xml, "type", Text.word(test.status()));
      xml.append('>').append(Text.markup(test.diff().isEmpty() ? test.reason() : test.diff()));
      xml.append("</").append(element).append('>');
    } else if (!element.isEmpty()) {
      xml.append('<').append(element);
      attribute(xml, "message", test.reason());
      xml.append("/>");
    } else if (!Grid.plain(List.of(test))) {
      output = test.word() + ": " + test.reason() + "\n" + output;
    }
    if (!output.isEmpty()) {
      xml.append("<system-out>").append(Text.markup(output)).append("</system-out>");
    }
  }

  private static String element(TestRow test) {
    return switch (test.status()) {
      case FAILED -> "failure";
      case CRASHED, TIMED_OUT -> "error";
      case SKIPPED -> "skipped";
      case PASSED, FLAKY -> "";
    };
  }

  private static String count(List<TestRow> tests, String element) {
    return Long.toString(tests.stream().filter(test -> element(test).equals(element)).count());
  }

  private static void attribute(StringBuilder xml, String name, String value) {
    xml.append(' ').append(name).append("=\"").append(Text.markup(Text.line(value))).append('"');
  }
}
