package pack.app.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import pack.support.Markup;

/** The page's frame and style, and the markup that has been put into it so far. */
final class Page {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>pack report</title>
      <style>
      :root { color-scheme: light dark; --line: #8884; --good: light-dark(#17692f, #6fd388);
        --bad: light-dark(#b3202c, #ff8b8b); --odd: light-dark(#8a5a00, #e8bb55); }
      body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 1.5rem auto; padding: 0 1rem; }
      h1 { margin: 0; } h2 { margin: 1.4rem 0 .4rem; font-size: 1.2rem; } p { margin: .3rem 0; }
      table { border-collapse: collapse; margin: .3rem 0 .6rem; }
      th, td { text-align: left; padding: .2rem .8rem; border-bottom: 1px solid var(--line); vertical-align: top; }
      thead th { position: sticky; top: 0; background: Canvas; }
      tbody th { font-weight: normal; } th, td, summary, code { overflow-wrap: anywhere; } a { color: inherit; }
      small { opacity: .75; } summary { cursor: pointer; padding: .15rem 0; }
      details details { margin-left: 1rem; }
      details[id] { border-left: 3px solid var(--line); padding-left: .7rem; margin: .4rem 0; }
      pre { background: #8881; padding: .6rem .8rem; margin: .4rem 0; overflow: auto; max-height: 20rem; }
      code { user-select: all; }
      ins, del { text-decoration: none; } ins, .PASSED, .RAN { color: var(--good); }
      del, .NEW, .FIXED, .FAILED, .CRASHED, .TIMED_OUT { color: var(--bad); }
      td.NEW, td.FIXED, td.FAILED { background: #e0303022; font-weight: 600; }
      .SKIPPED, .FLAKY, .KNOWN, .XFAIL, .BLOCKED, .INTERRUPTED { color: var(--odd); }
      .history span { padding: 0 .15rem; cursor: help; }
      .bar { height: .7rem; margin-top: .35rem; background: #5b8def; min-width: 1px; }
      </style></head><body>
      """;

  private final StringBuilder html = new StringBuilder(HEAD);

  /** Adds markup, with each {@code {}} in it replaced by the next value, as text. */
  void put(String markup, Object... values) {
    int from = 0;
    for (Object value : values) {
      int slot = markup.indexOf("{}", from);
      html.append(markup, from, slot).append(Markup.escape(value.toString()));
      from = slot + 2;
    }
    html.append(markup, from, markup.length());
  }

  /** Opens a {@code details} element, and its summary. */
  Page fold(boolean open) {
    put(open ? "<details open><summary>" : "<details><summary>");
    return this;
  }

  void pre(String text) {
    if (!text.isEmpty()) {
      put("<pre>\n{}</pre>\n", text);
    }
  }

  /** Says that so many items were left off the page. */
  void rest(int count) {
    if (count > 0) {
      put("<p>{} more are in report.json.</p>\n", count);
    }
  }

  void write(OutputStream out) throws IOException {
    out.write(html.append("</body></html>\n").toString().getBytes(UTF_8));
  }
}
