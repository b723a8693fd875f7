package pack.stages.bindings.descriptions;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.api.Place;

/** The items of a module's files that override Khronos's text, or those that give way to it. */
final class Layer {
  private static final Pattern WILDCARD = Pattern.compile("\\*+|\\{([^{}]*)}|[^*{]+|\\{");

  /** An item under its key, which is a name or a pattern of names. */
  record Entry(String key, OwnFile.Item item, Place place, boolean fallback) {}

  private record Family(Pattern names, Entry entry) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final List<Family> families = new ArrayList<>();

  void add(Entry entry) {
    Entry earlier = entries.putIfAbsent(entry.key(), entry);
    if (earlier != null) {
      throw new PackException(
          entry.place(),
          "\"%s\" is already described at %s. Keep one of the two."
              .formatted(entry.key(), earlier.place().withoutColumn()));
    }
    if (entry.key().contains("*") || entry.key().contains("{")) {
      families.add(new Family(Pattern.compile(regex(entry.key())), entry));
    }
  }

  Collection<Entry> entries() {
    return entries.values();
  }

  /** The entry with exactly this key, or else the first whose pattern matches. */
  Optional<Entry> find(String name) {
    return Optional.ofNullable(entries.get(name))
        .or(() ->
            families.stream()
                .filter(family -> family.names().matcher(name).matches())
                .map(Family::entry)
                .findFirst());
  }

  private static String regex(String key) {
    var regex = new StringBuilder();
    for (Matcher part = WILDCARD.matcher(key); part.find(); ) {
      if (part.group(1) != null) {
        Stream<String> choices = Stream.of(part.group(1).split(",", -1)).map(Layer::regex);
        regex.append(choices.collect(Collectors.joining("|", "(?:", ")")));
      } else {
        regex.append(part.group().startsWith("*") ? "\\w*" : Pattern.quote(part.group()));
      }
    }
    return regex.toString();
  }
}
