package pack.stages.release.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/**
 * Splits a page of Javadoc that is too long for a browser into parts beside it. The page stays, and
 * keeps each member's anchor as a link to its part, so that links and searches still arrive.
 */
final class LongPage {
  static final int MOST_BYTES = 2_000_000;
  private static final int PART_SIZE = 800_000;

  private static final String FORWARD =
      """
      function forwardToPart() {
        const link = document.getElementById(decodeURIComponent(location.hash.slice(1)));
        if (link && link.closest("#parts") && link.href) location.replace(link.href);
      }
      addEventListener("hashchange", forwardToPart);
      forwardToPart();
      """;

  /** Everything that the page has on one member: its row, its details and its line of contents. */
  private record Entry(String anchor, String name, List<Piece> pieces) {}

  /** An element that was taken out of the page. */
  private record Piece(Element parent, Element element) {}

  /** One of the new files. */
  private record Part(String file, List<Entry> entries) {
    String range() {
      return entries.getFirst().name() + " to " + entries.getLast().name();
    }
  }

  private final Path file;
  private final Document page;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Entry> byAnchor = new HashMap<>();

  private LongPage(Path file) throws IOException {
    this.file = file;
    page = Jsoup.parse(file, UTF_8.name());
    page.outputSettings().prettyPrint(false);
  }

  /** Splits each page in a folder that is past the limit. */
  static void splitAll(Path folder) throws IOException {
    for (Path file : oversized(folder)) {
      if (file.toString().endsWith(".html")) {
        new LongPage(file).split();
      }
    }
  }

  static List<Path> oversized(Path folder) throws IOException {
    try (Stream<Path> files =
        Files.find(folder, Integer.MAX_VALUE, (_, file) -> file.size() > MOST_BYTES)) {
      return files.sorted().toList();
    }
  }

  private void split() throws IOException {
    collect();
    List<Part> parts = parts();
    if (parts.size() < 2) {
      return;
    }
    var partOf = new HashMap<String, String>();
    parts.forEach(part -> part.entries().forEach(entry -> partOf.put(entry.anchor(), part.file())));
    List<Element> containers = pieces(entries).stream().map(Piece::parent).distinct().toList();
    takeOut(entries);
    for (Part part : parts) {
      pieces(part.entries()).forEach(piece -> piece.parent().appendChild(piece.element()));
      Document copy = withoutEmpty(containers);
      takeOut(part.entries());
      Element note = content(copy).prependElement("p").appendText("This part of ");
      note.appendElement("a").attr("href", address(name(), "")).text(page.title());
      note.appendText(" goes from " + part.range() + ".");
      write(copy, part.file(), partOf);
    }
    Document contents = withoutEmpty(containers);
    listParts(parts, content(contents).appendElement("section").id("parts"));
    write(contents, name(), partOf);
  }

  /** Knows the pages of a class, of the constants' values and of the index. */
  private void collect() {
    for (Element table : page.select(".three-column-summary")) {
      List<Element> cells =
          table.children().stream().filter(c -> !c.hasClass("table-header")).toList();
      for (int i = 0; i + 2 < cells.size(); i += 3) {
        Element link = cells.get(i + 1).selectFirst("a[href]");
        Element constant = cells.get(i).selectFirst("[id]");
        if (link != null && (constant != null || link.attr("href").startsWith("#"))) {
          String anchor = constant == null ? target(link) : constant.id();
          add(anchor, link.text(), cells.subList(i, i + 3));
        }
      }
    }
    for (Element detail : page.select(".member-list > li > section.detail")) {
      String name = detail.id().replaceFirst("\\(.*", "");
      add(detail.id(), name, List.of(requireNonNull(detail.parent())));
    }
    for (Element link : page.select(".toc-list > li > a")) {
      if (byAnchor.containsKey(target(link))) {
        add(target(link), "", List.of(requireNonNull(link.parent())));
      }
    }
    for (Element term : page.select("dl.index > dt")) {
      String name = term.text().replaceFirst("[( ].*", "");
      add("", name, List.of(term, requireNonNull(term.nextElementSibling())));
    }
  }

  private void add(String anchor, String name, List<Element> elements) {
    Entry entry = anchor.isEmpty() ? null : byAnchor.get(anchor);
    if (entry == null) {
      entry = new Entry(anchor, name, new ArrayList<>());
      entries.add(entry);
      if (!anchor.isEmpty()) {
        byAnchor.put(anchor, entry);
      }
    }
    for (Element element : elements) {
      entry.pieces().add(new Piece(requireNonNull(element.parent()), element));
    }
  }

  private List<Part> parts() {
    var parts = new ArrayList<Part>();
    int size = PART_SIZE;
    for (Entry entry : entries) {
      if (size >= PART_SIZE) {
        String part = name().replaceFirst("\\.html$", "-part-" + (parts.size() + 1) + "$0");
        parts.add(new Part(part, new ArrayList<>()));
        size = 0;
      }
      parts.getLast().entries().add(entry);
      size += entry.pieces().stream().mapToInt(p -> p.element().outerHtml().length()).sum();
    }
    return parts;
  }

  private static List<Piece> pieces(List<Entry> entries) {
    return entries.stream().flatMap(entry -> entry.pieces().stream()).toList();
  }

  /** Refills each parent with what stays, since removing thousands one by one takes too long. */
  private static void takeOut(List<Entry> taken) {
    var byParent = new IdentityHashMap<Element, Set<Node>>();
    for (Piece piece : pieces(taken)) {
      byParent.computeIfAbsent(piece.parent(), _ -> new HashSet<>()).add(piece.element());
    }
    byParent.forEach((parent, gone) -> {
      List<Element> kept =
          parent.children().stream().filter(child -> !gone.contains(child)).toList();
      parent.empty().appendChildren(kept);
    });
  }

  /** A copy of the page, less the sections that have no entry now and their lines of contents. */
  private Document withoutEmpty(List<Element> containers) {
    containers.forEach(container -> container.addClass("split"));
    Document copy = page.clone();
    for (Element container : copy.select("main .split")) {
      if (container.children().stream().allMatch(child -> child.hasClass("table-header"))) {
        Element section = Objects.requireNonNullElse(container.closest("li"), container);
        section.select(".inherited-list").forEach(section::before);
        section.remove();
      }
    }
    Set<String> ids = new HashSet<>(copy.select("[id]").eachAttr("id"));
    for (Element link : copy.select(".toc-list > li > a")) {
      if (!target(link).isEmpty() && !ids.contains(target(link))) {
        requireNonNull(link.parent()).remove();
      }
    }
    return copy;
  }

  private static void listParts(List<Part> parts, Element list) {
    list.appendElement("h2").text("Parts");
    for (Part part : parts) {
      list.appendElement("h3")
          .appendElement("a")
          .attr("href", address(part.file(), ""))
          .text(part.range());
      Element names = list.appendElement("p");
      for (Entry entry : part.entries()) {
        if (!entry.anchor().isEmpty()) {
          String href = address(part.file(), entry.anchor());
          names.appendElement("a").id(entry.anchor()).attr("href", href).text(entry.name());
          names.appendText("\n");
        }
      }
    }
    list.appendElement("script").appendChild(new DataNode(FORWARD));
  }

  private void write(Document document, String name, Map<String, String> partOf)
      throws IOException {
    for (Element link : document.select("a[href^=#]")) {
      String part = partOf.get(target(link));
      if (part != null && !part.equals(name) && !target(link).isEmpty()) {
        link.attr("href", address(part, target(link)));
      }
    }
    Files.writeString(file.resolveSibling(name), document.outerHtml());
  }

  private String name() {
    return String.valueOf(file.getFileName());
  }

  private static Element content(Document document) {
    return document.expectFirst("main");
  }

  private static String target(Element link) {
    return Address.decode(link.attr("href").replaceFirst("[^#]*#?", ""));
  }

  /** Brackets and commas stay as javadoc writes them, which keeps the list of parts short. */
  private static String address(String name, String anchor) {
    return Address.of(Path.of(name), anchor)
        .replace("%28", "(")
        .replace("%29", ")")
        .replace("%2C", ",");
  }
}
