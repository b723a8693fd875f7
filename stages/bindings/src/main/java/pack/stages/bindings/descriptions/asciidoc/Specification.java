package pack.stages.bindings.descriptions.asciidoc;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.descriptions.text.Span;
import pack.support.TextFile;

/**
 * The descriptions in the sources of the OpenCL API specification.
 *
 * @param queries the enumerants for which a table gives the type of the value
 */
public record Specification(Map<String, Description> descriptions, Set<String> queries) {
  private static final Pattern ID = Pattern.compile("\\[\\[([\\w-]+)]]");
  private static final Pattern TITLE = Pattern.compile("(?:\\.|=+ )(\\w.*)");
  private static final String ONLINE =
      "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html";

  public static boolean reads(Path file) {
    return file.getFileName().toString().matches(".*\\.(asciidoc|adoc)");
  }

  /**
   * Reads the files in order.
   *
   * @throws PackException if one is not UTF-8, or ends within a reference page
   */
  public static Specification read(List<Path> files, Folders folders) throws IOException {
    var documents = new ArrayList<List<String>>();
    var titles = new HashMap<String, String>();
    for (Path file : files) {
      List<String> lines = TextFile.read(file, folders).lines().map(String::stripTrailing).toList();
      checkClosed(lines, folders.show(file));
      documents.add(Conditionals.apply(lines));
      addTitles(lines, titles);
    }
    var inline = new Inline(titles);
    var enumerants = new Enumerants(inline);
    var descriptions = new HashMap<String, Description>();
    for (List<String> lines : documents) {
      enumerants.read(lines);
      for (int i = 0; i < lines.size(); i++) {
        if (opensPage(lines, i)) {
          List<String> body = lines.subList(i + 2, Math.min(endOfPage(lines, i), lines.size()));
          new RefPage(lines.get(i), body, inline).addTo(descriptions);
        }
      }
    }
    List<Block> credits = credits(ONLINE);
    enumerants
        .found()
        .forEach((name, text) -> descriptions.put(name, Description.of(text, credits)));
    return new Specification(descriptions, enumerants.queries());
  }

  static List<Block> credits(String url) {
    return List.of(
        new Block.Paragraph(
            List.of(
                new Span.Text("Adapted from the "),
                new Span.Link(url, "OpenCL API Specification"),
                new Span.Text(", © The Khronos Group, which supplies it as is under "),
                new Span.Link("https://creativecommons.org/licenses/by/4.0/", "CC BY 4.0"),
                new Span.Text("."))));
  }

  private static void checkClosed(List<String> lines, String shown) {
    for (int i = 0; i < lines.size(); i++) {
      if (opensPage(lines, i) && endOfPage(lines, i) == lines.size()) {
        throw new PackException(
            new Place(shown, i + 1, 0),
            "this reference page has no closing \"--\". Is the file cut short?");
      }
    }
  }

  private static boolean opensPage(List<String> lines, int index) {
    return lines.get(index).startsWith("[open,refpage=")
        && index + 1 < lines.size()
        && lines.get(index + 1).equals("--");
  }

  /** Blocks in a page's lists have the same delimiter as the page, and follow a plus. */
  private static int endOfPage(List<String> lines, int header) {
    boolean nested = false;
    for (int i = header + 2; i < lines.size(); i++) {
      if (lines.get(i).equals("--")) {
        if (!nested && !lines.get(i - 1).equals("+")) {
          return i;
        }
        nested = !nested;
      }
    }
    return lines.size();
  }

  private static void addTitles(List<String> lines, Map<String, String> titles) {
    for (int i = 0; i + 1 < lines.size(); i++) {
      Matcher id = ID.matcher(lines.get(i));
      Matcher title = TITLE.matcher(lines.get(i + 1));
      if (id.matches() && title.matches()) {
        titles.put(id.group(1), title.group(1));
      }
    }
  }
}
