package pack.stages.bindings.diff;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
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
import pack.support.Markup;

/** The ways to print a list of changes. */
enum Format {
  TEXT,
  MARKDOWN,
  JSON;

  private static final int JSON_VERSION = 1;

  record Document(int version, long breaking, List<Item> changes) {}

  record Item(
      @JsonInclude(JsonInclude.Include.NON_EMPTY) String module,
      String kind,
      String name,
      String action,
      boolean breaking,
      List<Detail> details) {}

  static Format named(String name) {
    List<String> names = Stream.of(values()).map(f -> f.name().toLowerCase(Locale.ROOT)).toList();
    int index = names.indexOf(name.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new PackException("there is no format \"" + name + "\". " + Nearest.hint(name, names));
    }
    return values()[index];
  }

  String print(List<Section> sections) throws IOException {
    String summary = summary(Section.all(sections)) + "\n";
    return switch (this) {
      case TEXT -> sections.stream().map(Format::text).collect(Collectors.joining()) + summary;
      case MARKDOWN ->
          summary + sections.stream().map(Format::markdown).collect(Collectors.joining());
      case JSON -> json(sections);
    };
  }

  private static String text(Section section) {
    var text = new StringBuilder();
    byKind(section.changes())
        .forEach((kind, some) -> {
          text.append(heading(oneLine(section.module()), kind, some) + "\n");
          for (Change change : some) {
            text.append("  %-8s%s".formatted(change.action().label(), oneLine(change.name())));
            text.append(change.breaking() ? "  [BREAKING]\n" : "\n");
            for (Detail detail : change.details()) {
              text.append("          " + (detail.breaking() ? "! " : "  "));
              text.append(oneLine(detail.text()) + "\n");
            }
          }
          text.append('\n');
        });
    return text.toString();
  }

  /** Starts at the third level of headings, to fit under those of release notes. */
  static String markdown(Section section) {
    var text = new StringBuilder();
    byKind(section.changes())
        .forEach((kind, some) -> {
          text.append("\n### " + heading(Markup.markdown(section.module()), kind, some) + "\n\n");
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

  private static String heading(String module, Kind kind, List<Change> changes) {
    return (module.isEmpty() ? "" : module + ", ") + kind.heading() + ": " + counts(changes);
  }

  private static String mark(boolean breaking) {
    return breaking ? "**Breaking:** " : "";
  }

  private static String code(String text) {
    return "`" + oneLine(text).replace('`', '\'') + "`";
  }

  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static String json(List<Section> sections) throws IOException {
    var items = new ArrayList<Item>();
    for (Section section : sections) {
      for (Change c : section.changes()) {
        String kind = c.kind().label();
        items.add(
            new Item(
                section.module(), kind, c.name(), c.action().label(), c.breaking(), c.details()));
      }
    }
    return new JsonMapper()
            .writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .writeValueAsString(new Document(JSON_VERSION, breaking(Section.all(sections)), items))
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

  static String summary(List<Change> changes) {
    if (changes.isEmpty()) {
      return "No changes to the API.";
    }
    long breaking = breaking(changes);
    return counts(changes) + "; " + (breaking == 0 ? "none" : breaking) + " breaking.";
  }
}
