package pack.app.shortcut;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Outcome;
import pack.api.TestPlatform;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.state.Archive;
import pack.app.state.Bytes;
import pack.app.state.Lines;

/** The findings of a run that had nothing to do, as its notes keep them. */
public final class Idle implements Archive {
  private static final int MOST_TEXT = 4 << 20;

  private final Findings findings;
  private final byte[] log;

  Idle(Bytes.Reader in) {
    log = in.bytes();
    var tasks = new ArrayList<Findings.Task>();

    for (int left = in.number(); left > 0; left--) {
      tasks.add(
          new Findings.Task(
              in.text(),
              in.text(),
              in.text(),
              in.small() == 1,
              false,
              Report.Status.UP_TO_DATE,
              false,
              "",
              in.small() == 0 ? Outcome.success() : outcome(in),
              List.of()));
    }
    var sections = new ArrayList<Findings.Section>();
    for (int left = in.number(); left > 0; left--) {
      sections.add(
          new Findings.Section(in.text(), in.text(), List.of(new Lines.Inline(in.text()))));
    }
    findings = new Findings(tasks, sections, in.small() == 1);
  }

  /** Empty if the run had something to do, or said too much. */
  static Optional<ByteBuffer> write(Findings findings, Archive archive, Path log)
      throws IOException {
    if (!findings.tasks().stream().allMatch(Idle::hasRested) || Files.size(log) > MOST_TEXT) {
      return Optional.empty();
    }
    var out = new Bytes.Writer().bytes(Files.readAllBytes(log)).number(findings.tasks().size());
    for (Findings.Task task : findings.tasks()) {
      out.text(task.stage()).text(task.instance()).text(task.label()).small(task.group() ? 1 : 0);
      if (task.outcome().tests().isEmpty() && task.outcome().platforms().isEmpty()) {
        out.small(0);
      } else {
        write(task.outcome(), out.small(1));
      }
    }
    out.number(findings.sections().size());

    for (Findings.Section section : findings.sections()) {
      var text = new StringBuilder();
      for (Lines lines : section.lines()) {
        text.append(archive.text(lines).orElse(""));
      }

      out.text(section.stage()).text(section.instance()).text(text.toString());
    }
    return Optional.of(out.small(findings.full() ? 1 : 0).done());
  }

  private static boolean hasRested(Findings.Task task) {
    return task.status() == Report.Status.UP_TO_DATE
        && !task.restored()
        && !task.partial()
        && task.outcome().shard().isEmpty();
  }

  private static void write(Outcome outcome, Bytes.Writer out) {
    out.tests(outcome.tests()).number(outcome.platforms().size());
    for (TestPlatform platform : outcome.platforms()) {
      write(platform.details(), out.text(platform.name()).text(platform.problem()));
      out.number(platform.devices().size());
      for (TestPlatform.Device device : platform.devices()) {
        write(device.details(), out.text(device.name()));
      }
    }
  }

  private static void write(List<TestPlatform.Detail> details, Bytes.Writer out) {
    out.number(details.size());
    for (TestPlatform.Detail detail : details) {
      out.text(detail.name()).text(detail.value());
    }
  }

  private static Outcome outcome(Bytes.Reader in) {
    Outcome outcome = Outcome.success().withTests(in.tests());
    var platforms = new ArrayList<TestPlatform>();
    for (int left = in.number(); left > 0; left--) {
      platforms.add(new TestPlatform(in.text(), in.text(), details(in), devices(in)));
    }
    return outcome.withPlatforms(platforms);
  }

  private static List<TestPlatform.Device> devices(Bytes.Reader in) {
    var devices = new ArrayList<TestPlatform.Device>();
    for (int left = in.number(); left > 0; left--) {
      devices.add(new TestPlatform.Device(in.text(), details(in)));
    }
    return devices;
  }

  private static List<TestPlatform.Detail> details(Bytes.Reader in) {
    var details = new ArrayList<TestPlatform.Detail>();
    for (int left = in.number(); left > 0; left--) {
      details.add(new TestPlatform.Detail(in.text(), in.text()));
    }
    return details;
  }

  @Override
  public Optional<byte[]> log() {
    return Optional.of(log);
  }

  public Findings findings() {
    return findings;
  }

  @Override
  public Optional<String> text(Lines lines) {
    return Optional.of(((Lines.Inline) lines).text());
  }

  /**
   * The stages' logs are among the files that are as that run left them. One that is too long to be
   * asked about is written anew.
   */
  @Override
  public boolean holds(String key, String text) {
    return true;
  }
}
