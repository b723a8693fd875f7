package pack.stages.opencl.ctest;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pack.api.PackException;

/** Tests that {@code DEPENDS} or a fixture ties together, each after those that it waits for. */
public record Sequence(Map<String, Registered> tests) {
  /** Splits a build's tests. One that is tied to no other is a sequence by itself. */
  public static List<Sequence> of(List<Registered> all) {
    var byName = new LinkedHashMap<String, Registered>();
    all.forEach(test -> byName.put(test.name(), test));
    // CTest's listing has already turned fixtures into DEPENDS.
    var leaders = new HashMap<String, String>();
    for (Registered test : all) {
      for (String earlier : test.list("DEPENDS")) {
        String own = leader(test.name(), leaders);
        if (byName.containsKey(earlier) && !own.equals(leader(earlier, leaders))) {
          leaders.put(own, leader(earlier, leaders));
        }
      }
    }
    var ordered = new LinkedHashMap<String, Registered>();
    all.forEach(test -> place(test, byName, ordered, new HashSet<>()));
    var sequences = new LinkedHashMap<String, Sequence>();
    ordered.forEach((name, test) ->
        sequences
            .computeIfAbsent(leader(name, leaders), _ -> new Sequence(new LinkedHashMap<>()))
            .tests
            .put(name, test));
    return List.copyOf(sequences.values());
  }

  private static String leader(String name, Map<String, String> leaders) {
    String leader = name;
    for (String next = leaders.get(name); next != null; next = leaders.get(next)) {
      leader = next;
    }
    return leader;
  }

  private static void place(
      Registered test,
      Map<String, Registered> all,
      Map<String, Registered> placed,
      Set<String> open) {
    if (placed.containsKey(test.name())) {
      return;
    }
    if (!open.add(test.name())) {
      throw new PackException("ctest: \"" + test.name() + "\" depends on itself, through DEPENDS");
    }
    for (String earlier : test.list("DEPENDS")) {
      Registered found = all.get(earlier);
      if (found != null) {
        place(found, all, placed, open);
      }
    }
    placed.put(test.name(), test);
  }

  public List<String> names() {
    return List.copyOf(tests.keySet());
  }

  public Registered test(String name) {
    return requireNonNull(tests.get(name));
  }

  /** These tests with those that set up and clean up the fixtures that they need, in order. */
  public List<String> withFixtures(List<String> chosen) {
    var taken = new HashSet<>(chosen);
    var fixtures = new HashSet<String>();
    var fresh = new ArrayDeque<>(chosen);
    while (!fresh.isEmpty()) {
      Registered test = test(fresh.remove());
      if (!test.isDisabled() && fixtures.addAll(test.list("FIXTURES_REQUIRED"))) {
        for (Registered other : tests.values()) {
          boolean serves =
              !Collections.disjoint(fixtures, other.list("FIXTURES_SETUP"))
                  || !Collections.disjoint(fixtures, other.list("FIXTURES_CLEANUP"));
          if (serves && taken.add(other.name())) {
            fresh.add(other.name());
          }
        }
      }
    }
    return tests.keySet().stream().filter(taken::contains).toList();
  }
}
