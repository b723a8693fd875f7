package pack.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import pack.api.PackException;
import pack.api.Place;

/**
 * Builds a {@link Tree} from SnakeYAML's events. Working from events lets it count what aliases
 * expand to, and stop at a limit before the rest of the file is read.
 */
final class Composer {
  private static final int MOST_DEPTH = 64;
  private static final long MOST_NODES = 2_000_000;
  private static final long MOST_CHARACTERS = 4L * YamlFile.MOST_BYTES;
  private static final int LONGEST_LINE = 1 << 20;
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

  private record Anchored(Tree tree, long nodes, long characters, int height) {}

  private final Source source;
  private final Parser parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long nodes;
  private long characters;
  private int deepest;

  Composer(Source source) {
    this.source = source;
    var options = new LoaderOptions();
    options.setCodePointLimit(YamlFile.MOST_BYTES);
    parser = new ParserImpl(new StreamReader(source.text()), options);
  }

  Tree compose() {
    refuseLongLines();
    try {
      parser.getEvent();
      if (parser.getEvent().is(Event.ID.StreamEnd)) {
        return new Tree.Empty(new Place(source.name(), 1, 1));
      }
      Tree root = node(0);
      parser.getEvent();
      while (!parser.getEvent().is(Event.ID.StreamEnd)) {
        Tree more = node(0);
        if (!(more instanceof Tree.Empty)) {
          throw source.error(more.place(), "a second document starts here; there may be only one");
        }
        parser.getEvent();
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw source.error(place(e.getProblemMark()), explain(e));
    } catch (ReaderException e) {
      throw source.error(
          source.placeOf(source.text().indexOf(e.getCodePoint())),
          "the character U+%04X is not allowed in YAML. Remove it, or save the file as UTF-8."
              .formatted(e.getCodePoint()));
    } catch (YAMLException e) {
      throw new PackException(source.name() + ": " + e.getMessage(), e);
    }
  }

  /** SnakeYAML takes quadratic time over one long word. */
  private void refuseLongLines() {
    String text = source.text();
    for (int start = 0; text.length() - start > LONGEST_LINE; ) {
      int end = text.lastIndexOf('\n', start + LONGEST_LINE);
      if (end < start) {
        throw source.error(source.placeOf(start), "this line is longer than the limit of 1 MB");
      }
      start = end + 1;
    }
  }

  private String explain(MarkedYAMLException e) {
    String problem = String.valueOf(e.getProblem());
    if (problem.contains("(TAB)")) {
      return "a tab is not allowed here. Indent with spaces.";
    }
    if (e.getContext() == null || e.getContextMark() == null) {
      return problem;
    }
    return problem + " (" + e.getContext() + " from line " + place(e.getContextMark()).line() + ")";
  }

  private Tree node(int depth) {
    Event event = parser.getEvent();
    Place place = place(event.getStartMark());
    if (event instanceof AliasEvent alias) {
      Anchored target = anchors.get(alias.getAnchor());
      if (target == null) {
        throw source.error(
            place,
            "no anchor &%s is defined above. If *%s is a pattern, put it in quotes."
                .formatted(alias.getAnchor(), alias.getAnchor()));
      }
      count(target.nodes, target.characters, depth + target.height, place);
      return target.tree;
    }
    long nodesBefore = nodes;
    long charactersBefore = characters;
    int deepestBefore = deepest;
    deepest = depth;
    count(1, event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0, depth, place);
    Tree tree;
    if (event instanceof ScalarEvent scalar) {
      boolean empty = scalar.isPlain() && NULLS.contains(scalar.getValue());
      tree = empty ? new Tree.Empty(place) : new Tree.Text(scalar.getValue(), place);
    } else {
      tree = event.is(Event.ID.SequenceStart) ? items(place, depth) : entries(place, depth);
    }
    if (event instanceof NodeEvent node && node.getAnchor() != null) {
      anchors.put(
          node.getAnchor(),
          new Anchored(tree, nodes - nodesBefore, characters - charactersBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return tree;
  }

  private void count(long moreNodes, long moreCharacters, int depth, Place place) {
    nodes += moreNodes;
    characters += moreCharacters;
    deepest = Math.max(deepest, depth);
    if (depth > MOST_DEPTH) {
      throw source.error(place, "this is nested deeper than the limit of " + MOST_DEPTH);
    }
    if (nodes > MOST_NODES || characters > MOST_CHARACTERS) {
      throw source.error(
          place, "with aliases expanded, the file is past the limit of 2,000,000 values or 64 MB");
    }
  }

  private Tree items(Place place, int depth) {
    var items = new ArrayList<Tree>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    parser.getEvent();
    return new Tree.Items(items, place);
  }

  private Tree entries(Place place, int depth) {
    var entries = new LinkedHashMap<String, Tree.Entry>();
    var merged = new LinkedHashMap<String, Tree.Entry>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      boolean merge =
          parser.peekEvent() instanceof ScalarEvent scalar
              && scalar.isPlain()
              && scalar.getValue().equals("<<");
      Tree key = node(depth + 1);
      if (!(key instanceof Tree.Text(String name, Place at))) {
        throw source.error(key.place(), "a key must be text. Put it in quotes.");
      }
      Tree value = node(depth + 1);
      if (merge) {
        merge(value, merged, at);
        continue;
      }
      Tree.Entry earlier = entries.put(name, new Tree.Entry(at, value));
      if (earlier != null) {
        throw source.error(
            at, "duplicate key \"" + name + "\"; it is on line " + earlier.key().line() + " too");
      }
    }
    parser.getEvent();
    return new Tree.Entries(merged, place).under(new Tree.Entries(entries, place));
  }

  private void merge(Tree value, Map<String, Tree.Entry> into, Place at) {
    switch (value) {
      case Tree.Entries mapping -> mapping.entries().forEach(into::putIfAbsent);
      case Tree.Items several -> several.items().forEach(item -> merge(item, into, at));
      default -> throw source.error(at, "<< takes a mapping, or a list of mappings");
    }
  }

  private Place place(Mark mark) {
    return new Place(source.name(), mark.getLine() + 1, mark.getColumn() + 1);
  }
}
