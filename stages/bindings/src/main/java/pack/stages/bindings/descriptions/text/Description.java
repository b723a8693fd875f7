package pack.stages.bindings.descriptions.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What is said about one command, enumerant, struct or member. Any part may be empty.
 *
 * @param parameters by name
 * @param signature the names of the parameters in order, where the source gives a prototype
 * @param credits the attribution that the sources of the other parts require
 */
public record Description(
    List<Block> summary,
    List<Block> details,
    Map<String, List<Block>> parameters,
    List<String> signature,
    List<Block> returns,
    List<Block> errors,
    List<Block> credits) {
  public static final Description NONE = of(List.of(), List.of());

  /** A description whose summary is the opening paragraph of {@code text}. */
  public static Description of(List<Block> text, List<Block> credits) {
    int opening = !text.isEmpty() && text.getFirst() instanceof Block.Paragraph ? 1 : 0;
    return new Description(
        text.subList(0, opening),
        text.subList(opening, text.size()),
        Map.of(),
        List.of(),
        List.of(),
        List.of(),
        credits);
  }

  /** Turns a heading such as "bind a buffer" into a summary. */
  public static List<Block> sentence(String heading) {
    String text = heading.strip();
    if (text.isEmpty()) {
      return List.of();
    }
    return List.of(Block.Paragraph.of(capitalized(text.endsWith(".") ? text : text + ".")));
  }

  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** This description, with the parts that it lacks taken from another. */
  public Description or(Description other) {
    var merged = new LinkedHashMap<>(parameters);
    other.parameters.forEach(merged::putIfAbsent);
    return new Description(
        either(summary, other.summary),
        either(details, other.details),
        merged,
        either(signature, other.signature),
        either(returns, other.returns),
        either(errors, other.errors),
        Stream.concat(credits.stream(), other.credits.stream()).distinct().toList());
  }

  public boolean isAboutCommand() {
    return !parameters.isEmpty() || !returns.isEmpty() || !errors.isEmpty();
  }

  public Description withParameters(Map<String, List<Block>> texts) {
    return new Description(summary, details, texts, signature, returns, errors, credits);
  }

  public Description withDetails(List<Block> blocks) {
    return new Description(summary, blocks, parameters, signature, returns, errors, credits);
  }

  /**
   * The text for one parameter of a C prototype. Reference pages often name a parameter otherwise
   * than the registry does, so its position decides where the name is unknown.
   */
  public List<Block> parameter(List<String> names, int index) {
    String name = names.get(index);
    if (!parameters.containsKey(name) && signature.size() == names.size()) {
      name = signature.get(index);
    }
    return parameters.getOrDefault(name, List.of());
  }

  private static <T> List<T> either(List<T> first, List<T> second) {
    return first.isEmpty() ? second : first;
  }
}
