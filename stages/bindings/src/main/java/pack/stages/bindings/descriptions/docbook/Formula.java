package pack.stages.bindings.descriptions.docbook;

import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.Element;
import pack.stages.bindings.descriptions.text.Span;
import pack.stages.bindings.descriptions.text.Span.Style;

/** Sets MathML on one line. */
final class Formula {
  private Formula() {}

  static List<Span> read(Element element) {
    List<Element> parts = Elements.children(element);
    var spans = new ArrayList<Span>();
    String name = element.getLocalName();
    switch (name) {
      case "mi", "mn", "mtext" -> spans.add(new Span.Text(Elements.text(element)));
      case "mo" -> spans.add(new Span.Text(operator(Elements.text(element))));
      case "mspace" -> spans.add(new Span.Text(" "));
      case "msub", "msup", "msubsup" -> {
        for (int i = 0; i < parts.size(); i++) {
          Style style = i == 1 && !name.equals("msup") ? Style.SUBSCRIPT : Style.SUPERSCRIPT;
          List<Span> part = read(parts.get(i));
          spans.addAll(i == 0 ? part : List.of(new Span.Styled(style, part)));
        }
      }
      case "mfrac" -> {
        for (Element part : parts) {
          spans.add(new Span.Text(spans.isEmpty() ? "" : " / "));
          boolean compound = Elements.children(part).size() > 1;
          spans.addAll(compound ? joined("(", List.of(part), "", ")") : read(part));
        }
      }
      case "mfenced" -> {
        String open = element.hasAttribute("open") ? element.getAttribute("open") : "(";
        String close = element.hasAttribute("close") ? element.getAttribute("close") : ")";
        spans.addAll(joined(open, parts, ", ", close));
      }
      case "mtable" -> spans.addAll(joined("", parts, "; ", ""));
      case "mtr" -> spans.addAll(joined("", parts, " ", ""));
      default -> spans.addAll(joined("", parts, "", ""));
    }
    return spans;
  }

  private static String operator(String sign) {
    return switch (sign) {
      case "\u2061" -> ""; // function application
      case "\u2062" -> " "; // invisible times
      default -> " " + sign + " ";
    };
  }

  private static List<Span> joined(String open, List<Element> parts, String between, String close) {
    var spans = new ArrayList<Span>(List.of(new Span.Text(open)));
    for (int i = 0; i < parts.size(); i++) {
      spans.add(new Span.Text(i == 0 ? "" : between));
      spans.addAll(read(parts.get(i)));
    }
    spans.add(new Span.Text(close));
    return spans;
  }
}
