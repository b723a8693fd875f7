package pack.stages.bindings.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import pack.stages.bindings.diff.Change.Action;
import pack.stages.bindings.diff.Change.Detail;
import pack.stages.bindings.diff.Change.Kind;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;

/** Pairs the items of two sets of registries by name. Their order in the files does not count. */
final class Comparison {
  private final List<Registry> older;
  private final List<Registry> newer;
  private final List<Change> changes = new ArrayList<>();

  private Comparison(List<Registry> older, List<Registry> newer) {
    this.older = older;
    this.newer = newer;
  }

  /** By kind, then action, then name. */
  static List<Change> between(List<Registry> older, List<Registry> newer) {
    var declarations = new Declarations(Types.of(older), Types.of(newer));
    var all = new Comparison(older, newer);
    all.pair(Kind.COMMAND, r -> named(r.commands(), c -> c.name()), declarations::function);
    all.pair(Kind.ENUMERANT, Comparison::enumerants, Comparison::values);
    all.pair(Kind.STRUCT, r -> named(r.structs(), s -> s.name()), declarations::struct);
    all.pair(Kind.EXTENSION, r -> named(r.extensions(), e -> e.name()), Memberships::extension);
    all.pair(Kind.VERSION, r -> named(r.features(), f -> f.name()), Memberships::version);
    all.pair(Kind.TYPE, Declarations::aliases, declarations::alias);
    all.pair(Kind.CALLBACK, r -> named(r.callbacks(), c -> c.name()), declarations::function);
    all.pair(Kind.GROUP, r -> named(r.groups(), g -> g.name()), Memberships::group);
    return all.changes.stream().sorted(Change.ORDER).toList();
  }

  private <T> void pair(
      Kind kind, Function<Registry, Map<String, T>> items, BiFunction<T, T, List<Detail>> compare) {
    Map<String, T> unpaired = merged(newer, items);
    merged(older, items)
        .forEach((name, before) -> {
          T after = unpaired.remove(name);
          List<Detail> details = after == null ? List.of() : compare.apply(before, after);
          if (after == null || !details.isEmpty()) {
            Action action = after == null ? Action.REMOVED : Action.CHANGED;
            changes.add(new Change(kind, name, action, details));
          }
        });
    unpaired.keySet().forEach(name -> changes.add(new Change(kind, name, Action.ADDED, List.of())));
  }

  private static <T> Map<String, T> merged(
      List<Registry> registries, Function<Registry, Map<String, T>> items) {
    var all = new HashMap<String, T>();
    registries.forEach(registry -> items.apply(registry).forEach(all::putIfAbsent));
    return all;
  }

  private static <T> Map<String, T> named(List<T> items, Function<T, String> name) {
    return items.stream().collect(Collectors.toMap(name, item -> item, (first, _) -> first));
  }

  private static Map<String, List<Enumerant>> enumerants(Registry registry) {
    return registry.enumerants().stream().collect(Collectors.groupingBy(Enumerant::name));
  }

  /** A name has several values if it depends on the API. */
  private static List<Detail> values(List<Enumerant> before, List<Enumerant> after) {
    Map<String, Enumerant> olds = named(before, Enumerant::api);
    Map<String, Enumerant> news = named(after, Enumerant::api);
    var apis = new TreeMap<>(olds);
    apis.putAll(news);
    var details = new ArrayList<Detail>();
    for (String api : apis.keySet()) {
      Enumerant old = olds.getOrDefault(api, olds.get(""));
      Enumerant now = news.getOrDefault(api, news.get(""));
      String where = api.isEmpty() ? "" : " in " + api;
      if (old == null || now == null) {
        if (!api.isEmpty()) {
          details.add(
              new Detail((now == null ? "no longer" : "now") + " defined" + where, now == null));
        }
        continue;
      }
      if (!old.value().equals(now.value())) {
        details.add(Detail.became("value" + where, old.value(), now.value(), true));
      }
      if (old.kind() != now.kind()) {
        details.add(Detail.became("type" + where, type(old), type(now), true));
      }
      if (!old.infoType().equals(now.infoType())) {
        boolean both = !old.infoType().isEmpty() && !now.infoType().isEmpty();
        details.add(Detail.became("queried type" + where, old.infoType(), now.infoType(), both));
      }
    }
    return details;
  }

  private static String type(Enumerant enumerant) {
    return enumerant.kind().name().toLowerCase(Locale.ROOT);
  }
}
