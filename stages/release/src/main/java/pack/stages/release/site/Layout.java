package pack.stages.release.site;

import static pack.support.Markup.escape;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** The frame around each page: its head, the navigation and the links to its neighbours. */
record Layout(String title, List<Guide> guides) {
  static final Path HOME = Path.of("index.html");
  static final Path STYLE = Path.of("style.css");

  String home() {
    var cards = new StringBuilder();
    for (Guide guide : guides) {
      boolean written = !guide.pages().isEmpty();
      cards.append("<section><h2>" + link(HOME, guide.entrance(), guide.module().name()) + "</h2>");
      cards.append("<p>" + (written ? escape(guide.pages().getFirst().summary()) : "") + "</p>");
      cards.append("<p>" + link(HOME, guide.apiIndex(), "Javadoc") + "</p></section>\n");
    }
    String body = "<h1>" + escape(title) + "</h1>\n<div class=\"cards\">\n" + cards + "</div>\n";
    return frame(HOME, title, body);
  }

  String page(Guide guide, int index, String article) {
    List<Page> pages = guide.pages();
    Page page = pages.get(index);
    var footer = new StringBuilder("<footer><span>");
    if (index > 0) {
      Page previous = pages.get(index - 1);
      footer.append(link(page.target(), previous.target(), "← " + previous.title()));
    }
    footer.append("</span><span>");
    if (index + 1 < pages.size()) {
      Page next = pages.get(index + 1);
      footer.append(link(page.target(), next.target(), next.title() + " →"));
    }
    footer.append("</span></footer>\n");
    return frame(page.target(), page.title() + " · " + title, article + footer);
  }

  private String frame(Path here, String heading, String body) {
    return """
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>%s</title>
    <link rel="stylesheet" href="%s">
    </head>
    <body>
    <main>
    %s</main>
    <nav aria-label="Contents">
    <p class="site">%s</p>
    %s</nav>
    </body>
    </html>
    """
        .formatted(
            escape(heading),
            Address.between(here, STYLE, ""),
            body,
            link(here, HOME, title),
            navigation(here));
  }

  private String navigation(Path here) {
    var html = new StringBuilder();
    for (Guide guide : guides) {
      html.append("<h2>" + escape(guide.module().name()) + "</h2>\n<ul>\n");
      for (Page page : guide.pages()) {
        html.append("<li>" + link(here, page.target(), page.title()));
        if (page.target().equals(here)) {
          html.append(sections(page));
        }
        html.append("</li>\n");
      }
      html.append("<li>" + link(here, guide.apiIndex(), "Javadoc") + "</li>\n</ul>\n");
    }
    return html.toString();
  }

  private static String sections(Page page) {
    var list = new StringJoiner("", "<ul>", "</ul>").setEmptyValue("");
    for (Page.Section section : page.sections()) {
      if (section.heading().getLevel() == 2) {
        list.add(
            "<li><a href=\"%s\">%s</a></li>"
                .formatted(Address.of(Path.of(""), section.id()), escape(section.text())));
      }
    }
    return list.toString();
  }

  private static String link(Path from, Path to, String text) {
    String current = from.equals(to) ? " aria-current=\"page\"" : "";
    return "<a href=\"%s\"%s>%s</a>"
        .formatted(Address.between(from, to, ""), current, escape(text));
  }
}
