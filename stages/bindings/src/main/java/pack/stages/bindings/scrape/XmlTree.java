package pack.stages.bindings.scrape;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;
import pack.api.PackException;
import pack.api.Place;

/** Parses a registry into elements, leaving out comments and, with a note, what is unknown. */
final class XmlTree extends DefaultHandler {
  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_DEPTH = 32;
  private static final Set<String> DECLARATIONS = Set.of("type", "proto", "param");

  private record Open(
      String tag, Map<String, String> attributes, List<Element> children, int from, Place place) {}

  private final Schema schema = new Schema();
  private final String shown;
  private final Consumer<String> notes;
  private final Set<String> noted = new HashSet<>();
  private final Deque<Open> open = new ArrayDeque<>();
  private final List<Element> roots = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Locator locator = new LocatorImpl();
  private int ignoredDepth;
  private String ignoredTag = "";
  private int declarationDepth;

  private XmlTree(String shown, Consumer<String> notes) {
    this.shown = shown;
    this.notes = notes;
  }

  static Element read(Path file, String shown, Consumer<String> notes) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new PackException(shown + ": there is no such file");
    }
    var tree = new XmlTree(shown, notes);
    if (Files.size(file) > MOST_BYTES) {
      throw new PackException(shown + ": the file is larger than the limit of 16 MB");
    }
    try (InputStream in = Files.newInputStream(file)) {
      parser().parse(in, tree);
    } catch (SAXParseException e) {
      throw new PackException(
          new Place(shown, e.getLineNumber(), e.getColumnNumber()),
          "not well-formed XML: " + e.getMessage());
    } catch (java.io.UnsupportedEncodingException e) {
      throw new PackException(shown + ": unknown encoding " + e.getMessage() + ". Use UTF-8.", e);
    } catch (SAXException e) {
      throw new PackException(shown + ": not well-formed XML: " + e.getMessage(), e);
    }
    return tree.roots.getFirst();
  }

  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void setDocumentLocator(Locator given) {
    locator = given;
  }

  @Override
  public void skippedEntity(String name) {
    throw new PackException(
        here(),
        "the entity \"" + name + "\" is external, and those are not read. Put its text here.");
  }

  @Override
  public void startElement(String uri, String local, String tag, Attributes given) {
    if (open.size() + ignoredDepth >= MOST_DEPTH) {
      throw new PackException(here(), "elements nest deeper than the limit of " + MOST_DEPTH);
    }
    if (ignoredDepth > 0 || !isKnown(tag)) {
      ignoredTag = ignoredDepth++ == 0 ? tag : ignoredTag;
      if (tag.equals("name") && !ignoredTag.equals("comment")) {
        var mark = new Element(Element.HIDDEN_NAME, Map.of(), List.of(), ignoredTag, here());
        open.forEach(around -> around.children().add(mark));
      }
      return;
    }
    Map<String, String> attributes = HashMap.newHashMap(given.getLength());
    for (int i = 0; i < given.getLength(); i++) {
      if (schema.hasAttribute(tag, given.getQName(i))) {
        attributes.put(given.getQName(i), given.getValue(i));
      } else {
        note("unknown attribute \"" + given.getQName(i) + "\" of <" + tag + ">");
      }
    }
    if (declarationDepth > 0 || DECLARATIONS.contains(tag)) {
      declarationDepth++;
      // A tag ends a word: older registries have <type>char</type><name>name</name>.
      text.append(' ');
    }
    open.push(new Open(tag, attributes, new ArrayList<>(), text.length(), here()));
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (declarationDepth > 0 && ignoredDepth == 0) {
      text.append(characters, start, length);
    }
  }

  @Override
  public void endElement(String uri, String local, String tag) {
    if (ignoredDepth > 0) {
      ignoredDepth--;
      return;
    }
    Open done = open.pop();
    String inside = "";
    if (declarationDepth > 0) {
      inside = text.substring(done.from());
      text.append(' ');
      if (--declarationDepth == 0) {
        text.setLength(0);
      }
    }
    (open.isEmpty() ? roots : open.getFirst().children())
        .add(new Element(tag, done.attributes(), done.children(), inside, done.place()));
  }

  private boolean isKnown(String tag) {
    if (open.isEmpty()) {
      if (!tag.equals("registry")) {
        throw new PackException(
            here(), "not a Khronos registry: the root is <" + tag + ">, not <registry>");
      }
      return true;
    }
    String parent = open.getFirst().tag();
    boolean known = schema.hasChild(parent, tag);
    if (!known && !tag.equals("comment")) {
      note("unknown element <" + tag + "> in <" + parent + ">");
    }
    return known;
  }

  private void note(String what) {
    if (noted.add(what)) {
      notes.accept(here().withoutColumn() + ": " + what + " is ignored");
    }
  }

  private Place here() {
    return new Place(shown, locator.getLineNumber(), locator.getColumnNumber());
  }
}
