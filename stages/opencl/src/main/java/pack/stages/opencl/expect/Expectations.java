package pack.stages.opencl.expect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.support.Wildcard;

/** A stage's {@code expect}: patterns for names, of which the first that covers a name counts. */
public final class Expectations {
  private record Rule(String key, Wildcard name, Wildcard invocation, Expectation expectation) {
    /** A JUnit method's pattern covers its invocations too. */
    boolean covers(String test) {
      return name.matches(test) || invocation.matches(test);
    }
  }

  private final Map<String, Expectation> entries;
  private final List<Rule> rules = new ArrayList<>();

  public Expectations(Map<String, Expectation> entries) {
    this.entries = entries;
    entries.forEach((key, expectation) -> rules.add(rule(key, expectation)));
  }

  private static Rule rule(String key, Expectation expectation) {
    return new Rule(key, Wildcard.of(key), Wildcard.of(key + "[*]"), expectation);
  }

  public Map<String, Expectation> entries() {
    return entries;
  }

  public Expectation of(String test) {
    return first(test).map(Rule::expectation).orElse(Expectation.SUCCESS);
  }

  private Optional<Rule> first(String test) {
    for (Rule rule : rules) {
      if (rule.covers(test)) {
        return Optional.of(rule);
      }
    }
    return Optional.empty();
  }

  /**
   * A sentence for each key that counts for none of these tests.
   *
   * @param whole whether they are all the tests, so that a key that matches none is a mistake
   */
  public List<String> idleKeys(Collection<String> tests, boolean whole) {
    var sentences = new ArrayList<String>();
    for (Rule rule : rules) {
      // A key may name an invocation of a JUnit method that has not run.
      Rule method = rule(rule.key.replaceAll("(\\[\\d+])+$", ""), rule.expectation);
      boolean matches = tests.stream().anyMatch(method::covers);
      Optional<Rule> earlier = first(rule.key).filter(found -> !found.equals(rule));
      if (earlier.isEmpty() && whole) {
        List<Rule> winners =
            tests.stream().filter(rule::covers).flatMap(test -> first(test).stream()).toList();
        earlier = winners.contains(rule) ? Optional.empty() : winners.stream().findFirst();
      }
      if (whole && !matches) {
        sentences.add("expect: \"" + rule.key + "\" matches no test of ctest, junit or suites");
      } else if (earlier.isPresent()) {
        sentences.add(
            "expect: \"%s\" never counts, because \"%s\" comes first and covers its tests"
                .formatted(rule.key, earlier.get().key));
      }
    }
    return sentences;
  }
}
