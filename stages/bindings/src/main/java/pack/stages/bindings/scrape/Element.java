package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pack.api.PackException;
import pack.api.Place;

/**
 * An XML element.
 *
 * @param text all the text inside it, if it is part of a C declaration
 */
record Element(
    String tag, Map<String, String> attributes, List<Element> children, String text, Place place) {

  /**
   * The tag of a child that stands for a {@code <name>} in the unknown element that is its text.
   */
  static final String HIDDEN_NAME = "#hidden";

  /** An attribute, or empty text. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  String require(String attribute) {
    String value = get(attribute);
    if (value.isEmpty()) {
      throw new PackException(place, "<" + tag + "> needs the attribute \"" + attribute + "\"");
    }
    return value;
  }

  List<Element> all(String childTag) {
    var found = new ArrayList<Element>();
    for (Element child : children) {
      if (child.tag.equals(childTag)) {
        found.add(child);
      }
    }
    return found;
  }

  /** The {@code inner} children of all the {@code outer} children. */
  List<Element> all(String outer, String inner) {
    var found = new ArrayList<Element>();
    all(outer).forEach(child -> found.addAll(child.all(inner)));
    return found;
  }

  /** Its place without the folder, such as {@code cl.xml:12}. */
  String line() {
    return place.file().substring(place.file().lastIndexOf('/') + 1) + ":" + place.line();
  }

  /** This element with another's children after its own. */
  Element followedBy(Element other) {
    var both = new ArrayList<>(children);
    both.addAll(other.children);
    return new Element(tag, attributes, both, text, place);
  }

  /** The name that it declares, as an attribute, as a child or in its prototype. */
  String declaredName() {
    List<Element> names = all("proto").isEmpty() ? all("name") : all("proto", "name");
    return names.isEmpty() || !get("name").isEmpty() ? get("name") : names.getFirst().text.strip();
  }
}
