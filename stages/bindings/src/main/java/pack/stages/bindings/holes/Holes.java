package pack.stages.bindings.holes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.typed.Getter;
import pack.stages.bindings.typed.TypedApi;
import pack.support.TextFile;

/** The holes of one module. */
public final class Holes {
  /** A file without this has no holes. */
  public static final String MARK = "pack:hole";

  private static final Pattern HOLE = Pattern.compile("([ \\t]*)//\\s*pack:hole\\b(.*)");
  private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s+[\\w.]+\\s*;.*");

  private final TypedApi own;
  private final List<Getter> getters;
  private final Set<String> unplaced;

  /** {@code used} has the getters of the modules that this one uses. */
  public Holes(TypedApi own, List<Getter> used) {
    this.own = own;
    getters = new ArrayList<>(own.getters());
    getters.addAll(used);
    unplaced = new TreeSet<>(own.members().keySet());
  }

  /** The hand-written typed classes whose generated members no hole has taken so far. */
  public Set<String> unplaced() {
    return unplaced;
  }

  /**
   * Fills a file's holes, and imports what has gone into them.
   *
   * @param shown the file's name in messages
   */
  public String fill(String source, String shown) {
    var lines = new ArrayList<String>();
    var imports = new TreeSet<String>();
    int packageLine = -1;
    for (String line : TextFile.withoutMark(source).lines().toList()) {
      Matcher hole = HOLE.matcher(line);
      if (hole.matches()) {
        var place = new Place(shown, lines.size() + 1, 0);
        String text = filling(List.of(hole.group(2).strip().split("\\s+")), place, imports);
        lines.add(Code.indent(text, hole.group(1).length()));
      } else {
        packageLine =
            packageLine < 0 && PACKAGE.matcher(line).matches() ? lines.size() : packageLine;
        lines.add(line + "\n");
      }
    }
    imports.removeIf(name -> isImported(name, source));
    if (!imports.isEmpty()) {
      String added = imports.stream().map(name -> "import " + name + ";\n").collect(joining());
      lines.add(packageLine + 1, "\n" + added);
    }
    return String.join("", lines);
  }

  private String filling(List<String> words, Place place, Set<String> imports) {
    List<String> arguments = words.subList(1, words.size());
    return switch (words.getFirst()) {
      case "members" -> members(arguments, place, imports);
      case "getters" -> new Forwarding(arguments, getters, place).getters();
      case "suppliers" -> new Forwarding(arguments, getters, place).suppliers();
      default ->
          throw unknown(
              place, "hole", words.getFirst(), List.of("getters", "members", "suppliers"));
    };
  }

  private String members(List<String> arguments, Place place, Set<String> imports) {
    String type = String.join(" ", arguments);
    String members = own.members().get(type);
    if (members == null) {
      throw unknown(place, "hand-written type of typed.yaml", type, own.members().keySet());
    }
    unplaced.remove(type);
    imports.addAll(own.imports());
    return members;
  }

  /** The file's own import of a class wins, even if that is from another package. */
  private static boolean isImported(String name, String source) {
    String end = (name.endsWith("*") ? name : name.substring(name.lastIndexOf('.'))) + ";";
    return source
        .lines()
        .map(String::strip)
        .anyMatch(it -> it.startsWith("import ") && it.endsWith(end));
  }

  static PackException unknown(Place place, String what, String name, Collection<String> known) {
    return new PackException(
        place,
        ("there is no " + what + " named \"" + name + "\". ")
            + (known.isEmpty() ? "There are none." : "There are: " + String.join(", ", known)));
  }
}
