package pack.stages.bindings.descriptions.docbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Place;

/** Parses the files of one folder, each of which may refer only to the others. */
final class PageFiles {
  private static final Pattern OWN_ENTITY = Pattern.compile("&(?!#|(?:lt|gt|amp|quot|apos);)");

  private final Map<String, Path> files = new TreeMap<>();
  private final Folders folders;
  private final DocumentBuilder parser;

  PageFiles(List<Path> all, Folders folders) {
    all.forEach(file -> files.put(file.getFileName().toString(), file));
    this.folders = folders;
    try {
      parser = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  Set<String> names() {
    return files.keySet();
  }

  /** Parses the file that {@code referrer} names. */
  Element parse(String name, String referrer) throws IOException {
    byte[] bytes = Files.readAllBytes(find(name, referrer));
    var handler = new Handler(name, OWN_ENTITY.matcher(new String(bytes, ISO_8859_1)).find());
    parser.setEntityResolver(handler);
    parser.setErrorHandler(handler);
    try {
      return parser.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
    } catch (SAXParseException e) {
      String file = Objects.requireNonNullElse(e.getPublicId(), name);
      var place = new Place(shown(file), e.getLineNumber(), e.getColumnNumber());
      throw new PackException(place + ": " + e.getMessage(), e);
    } catch (SAXException e) {
      throw new PackException(shown(name) + ": " + e.getMessage(), e);
    }
  }

  String shown(String name) {
    Path file = files.get(name);
    return file == null ? name : folders.show(file);
  }

  private Path find(String name, String referrer) {
    Path file = files.get(name);
    if (file == null) {
      throw new PackException(
          "%s: refers to \"%s\", but only the .xml and .ent files in its own folder are read"
              .formatted(shown(referrer), name));
    }
    return file;
  }

  /** Resolves a page's entities, and keeps the parser from printing its errors. */
  private final class Handler extends DefaultHandler2 {
    private final String page;
    private final boolean usesEntities;

    Handler(String page, boolean usesEntities) {
      this.page = page;
      this.usesEntities = usesEntities;
    }

    @Override
    public InputSource resolveEntity(
        @Nullable String name, @Nullable String publicId, @Nullable String base, String systemId)
        throws IOException {
      Path file = find(systemId, page);
      // Every page declares the entities, which are longer than most pages; few use any.
      byte[] bytes = usesEntities ? Files.readAllBytes(file) : new byte[0];
      var source = new InputSource(new ByteArrayInputStream(bytes));
      source.setPublicId(systemId);
      return source;
    }
  }
}
