package pack.app.report.console;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.app.report.data.Findings;
import pack.app.report.data.Line;
import pack.app.report.data.Report;
import pack.app.report.data.Text;
import pack.app.state.Archive;
import pack.app.state.Lines;

/** Under GitHub Actions, turns errors into annotations and the stages into the job's summary. */
public final class GitHub {
  private final PrintWriter out;
  private final Path root;
  private final Map<String, String> env;

  private GitHub(PrintWriter out, Path root, Map<String, String> env) {
    this.out = out;
    this.root = root;
    this.env = env;
  }

  /** Empty unless this is a job of GitHub Actions. Places in messages are relative to the root. */
  public static Optional<GitHub> detect(PrintWriter out, Path root, Map<String, String> env) {
    return "true".equals(env.get("GITHUB_ACTIONS"))
        ? Optional.of(new GitHub(out, root, env))
        : Optional.empty();
  }

  public void report(Report report, Findings findings, Archive archive) throws IOException {
    for (Findings.Section section : findings.sections()) {
      for (Lines lines : section.lines()) {
        annotate(
            Report.label(section.stage(), section.instance()),
            Line.parse(archive.text(lines).orElse("")));
      }
    }
    if (!report.error().isEmpty()) {
      error(report.error());
    }
    String file = env.get("GITHUB_STEP_SUMMARY");
    if (file != null && !file.isEmpty()) {
      Files.writeString(
          Path.of(file), markdown(report), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
  }

  private void annotate(String title, List<Line> lines) {
    for (int i = 0; i < lines.size(); i++) {
      Line.Kind kind = lines.get(i).kind();
      if (kind == Line.Kind.ERROR || kind == Line.Kind.WARNING) {
        String tag = kind + ": ";
        var message = new StringBuilder(lines.get(i).text().substring(tag.length()));
        while (i + 1 < lines.size()
            && lines.get(i + 1).kind() == kind
            && !lines.get(i + 1).text().startsWith(tag)) {
          message.append('\n').append(lines.get(++i).text());
        }
        annotate(Text.word(kind), title, message.toString());
      }
    }
  }

  /** Annotates an error that kept pack from running. */
  public void error(String message) {
    annotate("error", "pack", message);
  }

  private void annotate(String level, String title, String message) {
    var properties = new StringJoiner(",").add("title=" + property(title));
    Matcher place = Pattern.compile("([^:\\n]+):(\\d+)(?::(\\d+))?: ").matcher(message);
    if (place.lookingAt()) {
      Path checkout = Path.of(env.getOrDefault("GITHUB_WORKSPACE", root.toString()));
      Path file = checkout.toAbsolutePath().relativize(root.resolve(place.group(1)).normalize());
      properties.add("file=" + property(file.toString())).add("line=" + place.group(2));
      if (place.group(3) != null) {
        properties.add("col=" + place.group(3));
      }
    }
    out.println("::" + level + " " + properties + "::" + data(message));
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }

  private static String markdown(Report report) {
    var text =
        new StringBuilder(
            "### " + literal(report.lastLine()) + "\n\n| Stage | Status | Time |\n|---|---|--:|\n");
    for (Report.StageRow row : report.stages()) {
      text.append(
          "| %s | %s | %s |\n"
              .formatted(literal(row.stage()), Text.word(row.status()), Text.time(row.ms())));
    }
    text.append('\n');
    Summary.lines(report, true).forEach(line -> text.append("    ").append(line).append('\n'));
    return text.toString();
  }

  private static String literal(String text) {
    return text.replaceAll("[\\\\`*_<>|\\[\\]&~$]", "\\\\$0");
  }
}
