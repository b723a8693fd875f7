package pack.stages.bindings.diff;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.bindings.diff.Change.Action;
import pack.stages.bindings.diff.Change.Detail;
import pack.stages.bindings.diff.Change.Kind;

/** The ways to print a list of changes. */
enum Format {
  TEXT,
  MARKDOWN,
  JSON;

  private static final int JSON_VERSION = 1;

  record Document(int version, long breaking, List<Item> changes) {}

  record Item(String kind, String name, String action, boolean breaking, List<Detail> details) {}

  static Format named(String name) {
    List<String> names = Stream.of(values()).map(f -> f.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(name.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new PackException("there is no format \"" + name + "\". " + Nearest.hint(name, names));
    }
    return values()[index];
  }

  String print(List<Change> changes) throws IOException {
    return switch (this) {
      case TEXT -> text(changes);
      case MARKDOWN -> markdown(changes);
      case JSON -> json(changes);
    };
  }

  private static String text(List<Change> changes) {
    var text = new StringBuilder();
    byKind(changes)
        .forEach((kind, some) -> {
          text.append(kind.heading() + ": " + counts(some) + "\n");
          for (Change change : some) {
            text.append(
                "  %-8s%s%s\n"
                    .formatted(
                        change.action().label(),
                        oneLine(change.name()),
                        change.breaking() ? "  [BREAKING]" : ""));
            for (Detail detail : change.details()) {
              text.append("          " + (detail.breaking() ? "! " : "  "));
              text.append(oneLine(detail.text()) + "\n");
            }
          }
          text.append('\n');
        });
    return text + summary(changes) + "\n";
  }

  /** Starts at the third level of headings, to fit under those of release notes. */
  private static String markdown(List<Change> changes) {
    var text = new StringBuilder(summary(changes) + "\n");
    byKind(changes)
        .forEach((kind, some) -> {
          text.append("\n### " + kind.heading() + ": " + counts(some) + "\n\n");
          for (Change change : some) {
            text.append("- " + mark(change.breaking()) + change.action().label() + " ");
            text.append(code(change.name()) + "\n");
            for (Detail detail : change.details()) {
              text.append("  - " + mark(detail.breaking()) + code(detail.text()) + "\n");
            }
          }
        });
    return text.toString();
  }

  private static String mark(boolean breaking) {
    return breaking ? "**Breaking:** " : "";
  }

  private static String code(String text) {
    return "`" + oneLine(text).replace('`', '\'') + "`";
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static String json(List<Change> changes) throws IOException {
    List<Item> items =
        changes.stream()
            .map(c ->
                new Item(c.kind().label(), c.name(), c.action().label(), c.breaking(), c.details()))
            .toList();
    return new JsonMapper()
            .writerWithDefaultPrettyPrinter()
            .writeValueAsString(new Document(JSON_VERSION, breaking(changes), items))
        + "\n";
  }

  private static Map<Kind, List<Change>> byKind(List<Change> changes) {
    return changes.stream()
        .collect(
            Collectors.groupingBy(
                Change::kind, () -> new EnumMap<>(Kind.class), Collectors.toList()));
  }

  private static String counts(List<Change> changes) {
    var counts = new EnumMap<Action, Integer>(Action.class);
    changes.forEach(change -> counts.merge(change.action(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey().label())
        .collect(Collectors.joining(", "));
  }

  private static long breaking(List<Change> changes) {
    return changes.stream().filter(Change::breaking).count();
  }

  private static String summary(List<Change> changes) {
    if (changes.isEmpty()) {
      return "No changes to the API.";
    }
    long breaking = breaking(changes);
    return counts(changes) + "; " + (breaking == 0 ? "none" : breaking) + " breaking.";
  }
}
