package pack.app.report.html;

import java.util.IdentityHashMap;
import java.util.List;
import pack.api.TestResult;
import pack.app.report.data.Past;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** The entries of tests that did not simply pass, each with its evidence and its history. */
final class Failures {
  private static final int MOST_OPEN = 5;
  private static final int MOST_WITH_EVIDENCE = 200;
  private static final int MOST_LISTED = 2_000;
  private static final int MOST_OUTPUT = 32 << 10;

  private final Page page;
  private final List<Past> past;
  private final IdentityHashMap<TestRow, Integer> anchors = new IdentityHashMap<>();

  /** {@code past} has the earlier runs, oldest first. */
  Failures(Page page, List<Past> past) {
    this.page = page;
    this.past = past;
  }

  /** Writes a test's word, as a link if the test has an entry. */
  void link(TestRow test) {
    Integer anchor = anchors.get(test);
    if (anchor == null) {
      page.put("{}", test.word());
    } else {
      page.put("<a href=\"#f{}\">{}</a>", anchor, test.word());
    }
  }

  void write(List<TestRow> tests, boolean open) {
    int listed = Math.min(tests.size(), MOST_LISTED);
    for (int i = 0; i < listed; i++) {
      TestRow test = tests.get(i);
      page.put("<details id=f{}{}>", anchors.size(), open && listed <= MOST_OPEN ? " open" : "");
      anchors.put(test, anchors.size());
      page.put("<summary><b>{}</b> on {}", test.name(), test.platform());
      page.put(" <small>in {}</small>: ", test.title());
      String why = test.reason().isEmpty() ? Text.word(test.status()) : test.reason();
      page.put("<span class={}>{}</span></summary>\n", test.result(), why);
      history(test);
      if (!test.rerun().isEmpty()) {
        page.put("<p><small>Rerun:</small> <code>{}</code></p>\n", test.rerun());
      }
      if (i < MOST_WITH_EVIDENCE) {
        diff(test.diff());
        page.pre(Text.tail(test.output(), MOST_OUTPUT).stripTrailing());
      } else {
        page.put("<p>Its output is in report.json.</p>\n");
      }
      page.put("</details>\n");
    }
    page.rest(tests.size() - listed);
  }

  private void history(TestRow test) {
    String lastPass = "";
    int seen = 0;
    for (Past run : past) {
      TestResult.Status status = run.statuses().get(test.identity());
      if (status != null) {
        page.put(seen++ == 0 ? "<p class=history><small>Earlier runs, oldest first:</small> " : "");
        page.put("<span class={} title=\"{}: {}\">", status, run.started(), Text.word(status));
        page.put("{}</span>", sign(status));
        lastPass = status == TestResult.Status.PASSED ? run.started() : lastPass;
      }
    }
    if (seen > 0) {
      String verdict = lastPass.isEmpty() ? "no pass among them" : "last passed " + lastPass;
      page.put(" <small>{}</small></p>\n", verdict);
    }
  }

  private static String sign(TestResult.Status status) {
    return switch (status) {
      case PASSED -> "✓";
      case FAILED, CRASHED, TIMED_OUT -> "✗";
      case SKIPPED -> "–";
      case FLAKY -> "~";
    };
  }

  private void diff(String diff) {
    if (diff.isEmpty()) {
      return;
    }
    page.put("<pre>\n");
    for (String line : diff.lines().toList()) {
      String tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
      page.put("<{}>{}</{}>\n", tag, line, tag);
    }
    page.put("</pre>\n");
  }
}
