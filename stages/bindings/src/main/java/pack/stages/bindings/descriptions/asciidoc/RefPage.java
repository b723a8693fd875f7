package pack.stages.bindings.descriptions.asciidoc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.descriptions.text.Span;

/**
 * One {@code refpage} block of the specification: a prototype, a list of its parameters, prose, and
 * after a comment the errors.
 */
final class RefPage {
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+)='((?:[^'\\\\]|\\\\.)*+)'");
  private static final Pattern PROTOTYPE = Pattern.compile("include::.*/(protos|structs)/.*");
  private static final Pattern CONJUNCTION = Pattern.compile(",? *(and|or)? *");
  private static final String ONLINE = "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/";

  private final Map<String, String> attributes = new HashMap<>();
  private final Map<String, List<Block>> parameters = new LinkedHashMap<>();
  private final List<Block> details = new ArrayList<>();
  private final List<Block> returns = new ArrayList<>();
  private final List<Block> errors = new ArrayList<>();

  RefPage(String header, List<String> lines, Inline inline) {
    ATTRIBUTE
        .matcher(header)
        .results()
        .forEach(match -> attributes.put(match.group(1), match.group(2).replace("\\'", "'")));
    int start = 0;
    for (int i = 0; i < lines.size() && !lines.get(i).strip().startsWith("* _"); i++) {
      start = PROTOTYPE.matcher(lines.get(i)).matches() ? i + 1 : start;
    }
    List<String> body = lines.subList(start, lines.size());
    int outcome = startOfOutcome(body);
    Prose.read(body.subList(0, outcome), inline).forEach(this::sort);
    readOutcome(body.subList(outcome, body.size()), inline);
  }

  /** Adds the descriptions of the command or struct, of its aliases, and of a struct's members. */
  void addTo(Map<String, Description> descriptions) {
    String page = attribute("refpage");
    boolean struct = attribute("type").equals("structs");
    if (!struct && !attribute("type").equals("protos")) {
      return;
    }
    List<Block> credits = Specification.credits(ONLINE + page + ".html");
    for (String name : (page + " " + attribute("alias")).strip().split(" +")) {
      // An alias may do the opposite, as writing does to reading. A suffix changes nothing.
      boolean same =
          name.replaceFirst("(KHR|EXT|_khr|_ext)$", "").equals(page) || name.equals(page);
      boolean leadIn = attribute("desc").endsWith(":");
      List<Block> summary = Description.sentence(same && !leadIn ? attribute("desc") : "");
      Map<String, List<Block>> own = struct ? Map.of() : parameters;
      descriptions.put(
          name, new Description(summary, details, own, List.of(), returns, errors, credits));
      if (struct) {
        parameters.forEach(
            (member, text) -> descriptions.put(name + "." + member, Description.of(text, credits)));
      }
    }
  }

  private String attribute(String name) {
    return attributes.getOrDefault(name, "");
  }

  private int startOfOutcome(List<String> body) {
    int marked = body.indexOf("// refError");
    if (marked >= 0) {
      return marked;
    }
    String opening = "{" + attribute("refpage") + "} ";
    return IntStream.range(1, body.size())
        .filter(i -> body.get(i - 1).isEmpty() && body.get(i).startsWith(opening))
        .filter(i -> body.get(i).matches("\\S+ (returns|will return) .*"))
        .max()
        .orElse(body.size());
  }

  /** The opening paragraph, up to its "Otherwise", says what success returns. */
  private void readOutcome(List<String> lines, Inline inline) {
    String[] parts = String.join("\n", lines).split("(?<=\\.)\\s+(?=Otherwise)", 2);
    List<Block> first = Prose.read(parts[0].lines().toList(), inline);
    boolean saysResult =
        !first.isEmpty()
            && first.getFirst() instanceof Block.Paragraph opening
            && !opening.plain().endsWith(":");
    returns.addAll(first.subList(0, saysResult ? 1 : 0));
    List<Block> rest = first.subList(returns.size(), first.size());
    boolean listsErrors = rest.stream().anyMatch(Block.Items.class::isInstance);
    (listsErrors ? errors : details).addAll(rest);
    if (parts.length > 1) {
      String failure = parts[1].replaceFirst("^Otherwise,?", "On failure");
      errors.addAll(Prose.read(failure.lines().toList(), inline));
    }
  }

  /** Items that open with names in italics describe those parameters; the rest is detail. */
  private void sort(Block block) {
    boolean ofCallback =
        !parameters.isEmpty()
            && !details.isEmpty()
            && details.getLast() instanceof Block.Paragraph lead
            && lead.plain().matches(".*callback.*:");
    if (!(block instanceof Block.Items list)
        || ofCallback
        || subjects(list.items().getFirst()).stream().allMatch(parameters::containsKey)) {
      details.add(block);
      return;
    }
    var others = new ArrayList<List<Block>>();
    for (List<Block> item : list.items()) {
      subjects(item).forEach(name -> parameters.putIfAbsent(name, item));
      if (subjects(item).isEmpty()) {
        others.add(item);
      }
    }
    if (!others.isEmpty()) {
      details.add(new Block.Items(list.numbered(), others));
    }
  }

  private static List<String> subjects(List<Block> item) {
    var names = new ArrayList<String>();
    if (item.getFirst() instanceof Block.Paragraph opening) {
      for (Span span : opening.spans()) {
        if (span instanceof Span.Styled styled
            && (styled.style() == Span.Style.ITALIC || span.plain().matches("[a-z_]+"))) {
          names.addAll(List.of(span.plain().split(", *")));
        } else if (!CONJUNCTION.matcher(span.plain()).matches()) {
          break;
        }
      }
    }
    return names;
  }
}
