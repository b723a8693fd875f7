package pack.stages.bindings.descriptions.docbook;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import pack.api.Folders;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.descriptions.text.Span;

/** Finds the descriptions in a folder of reference pages. One page can serve several commands. */
public final class ReferencePages {
  /** The folder also has the shading language's pages, with names such as {@code length}. */
  private static final Pattern API_PAGE = Pattern.compile("[ew]?gl[A-Z]\\w*\\.xml");

  private static final String ONLINE = "https://registry.khronos.org/OpenGL-Refpages/";
  private static final int OPENING_PARAGRAPHS = 2;

  private ReferencePages() {}

  public static boolean reads(Path file) {
    return file.getFileName().toString().matches(".*\\.(xml|ent)");
  }

  /**
   * Reads the pages among the files of {@code folder}.
   *
   * @throws PackException if one is malformed or refers to another folder
   */
  public static Map<String, Description> read(Path folder, List<Path> all, Folders folders)
      throws IOException {
    var files = new PageFiles(all, folders);
    var descriptions = new HashMap<String, Description>();
    for (String name : files.names()) {
      if (API_PAGE.matcher(name).matches()) {
        String url = ONLINE + folder.getFileName() + "/html/" + name.replace(".xml", ".xhtml");
        addPage(files.parse(name, name), new Content(files, name), url, descriptions);
      }
    }
    return descriptions;
  }

  private static void addPage(
      Element page, Content content, String url, Map<String, Description> descriptions)
      throws IOException {
    var parameters = new LinkedHashMap<String, List<Block>>();
    var details = new ArrayList<Block>();
    var errors = new ArrayList<Block>();
    var credit = new ArrayList<Span>();
    credit.add(new Span.Text("Adapted from the "));
    credit.add(new Span.Link(url, "OpenGL reference page"));
    credit.add(new Span.Text(". "));
    for (Element section : Elements.children(page, "refsect1")) {
      switch (section.getAttribute("xml:id")) {
        case "parameters", "parameters2" -> addParameters(section, content, parameters);
        case "description" -> details.addAll(opening(content.blocks(section)));
        case "errors" -> errors.addAll(listed(content.blocks(section)));
        case "Copyright" -> opening(content.blocks(section)).forEach(p -> credit.addAll(p.spans()));
        default -> {}
      }
    }
    List<Block> summary = Description.sentence(texts(page, "refpurpose").findFirst().orElse(""));
    List<Block> credits = List.of(new Block.Paragraph(credit));
    var signatures = new LinkedHashMap<String, List<String>>();
    texts(page, "refname")
        .flatMap(names -> Stream.of(names.split(", *")))
        .forEach(name -> signatures.put(name, List.of()));
    for (Element prototype : Elements.descendants(page, "funcprototype")) {
      List<String> names = texts(prototype, "parameter").toList();
      texts(prototype, "function").forEach(name -> signatures.put(name, names));
    }
    signatures.forEach((name, signature) -> {
      var found =
          new Description(summary, details, parameters, signature, List.of(), errors, credits);
      // A command that several pages name belongs to the one that has its prototype.
      descriptions.merge(name, found, (old, _) -> old.signature().isEmpty() ? found : old);
    });
  }

  private static Stream<String> texts(Element parent, String name) {
    return Elements.descendants(parent, name).stream().map(Elements::text);
  }

  private static void addParameters(
      Element section, Content content, Map<String, List<Block>> parameters) throws IOException {
    for (Element list : Elements.children(section, "variablelist")) {
      for (Element entry : Elements.children(list, "varlistentry")) {
        var text = new ArrayList<Block>();
        for (Element item : Elements.children(entry, "listitem")) {
          text.addAll(content.blocks(item));
        }
        for (Element term : Elements.children(entry, "term")) {
          for (String name : Elements.text(term).split("[,\\s]+")) {
            parameters.putIfAbsent(name, text);
          }
        }
      }
    }
  }

  /** The first paragraphs, short of one that leads in to a list or a table. */
  private static List<Block.Paragraph> opening(List<Block> blocks) {
    return blocks.stream()
        .takeWhile(block -> block instanceof Block.Paragraph text && text.plain().endsWith("."))
        .limit(OPENING_PARAGRAPHS)
        .map(Block.Paragraph.class::cast)
        .toList();
  }

  /** Makes an item of each paragraph and what follows it. */
  private static List<Block> listed(List<Block> blocks) {
    var items = new ArrayList<List<Block>>();
    for (Block block : blocks) {
      if (items.isEmpty() || block instanceof Block.Paragraph) {
        items.add(new ArrayList<>());
      }
      items.getLast().add(block);
    }
    return items.isEmpty() ? List.of() : List.of(new Block.Items(false, items));
  }
}
