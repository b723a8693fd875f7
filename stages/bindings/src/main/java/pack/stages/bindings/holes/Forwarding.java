package pack.stages.bindings.holes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.typed.Getter;

/**
 * Code that forwards a typed object's queries: {@code Type target [only=a,b] [except=c]}. The
 * target is a call that gives the object, or the name of a method that applies a function to it.
 */
final class Forwarding {
  private static final String GETTER =
      """
      /** {@return the value of {@code $enumerant$}} */
      // describes $enumerant$
      public final $type$ $name$() {
        return $call$;
      }
      """;

  private final String target;
  private final List<Getter> chosen;

  Forwarding(List<String> arguments, List<Getter> all, Place place) {
    if (arguments.size() < 2) {
      throw new PackException(place, "this hole needs a type and an expression: Device handle()");
    }
    String owner = arguments.getFirst();
    target = arguments.get(1);
    chosen = new ArrayList<>(all.stream().filter(getter -> getter.owner().equals(owner)).toList());
    if (chosen.isEmpty()) {
      var owners = new TreeSet<>(all.stream().map(Getter::owner).toList());
      throw Holes.unknown(place, "type with queries", owner, owners);
    }
    List<String> known = chosen.stream().map(Getter::name).sorted().toList();
    for (String option : arguments.subList(2, arguments.size())) {
      boolean only = option.startsWith("only=");
      if (!only && !option.startsWith("except=")) {
        throw Holes.unknown(place, "option", option, List.of("except=", "only="));
      }
      List<String> names = List.of(option.substring(option.indexOf('=') + 1).split(",", -1));
      for (String name : names) {
        if (!known.contains(name)) {
          throw Holes.unknown(place, "getter of " + owner, name, known);
        }
      }
      chosen.removeIf(getter -> names.contains(getter.name()) != only);
    }
  }

  /** A public method for each query. */
  String getters() {
    return chosen.stream().map(getter -> fill(GETTER, getter)).collect(joining("\n"));
  }

  /** A statement for each, which puts a supplier into the map {@code properties}. */
  String suppliers() {
    return chosen.stream()
        .map(getter -> fill("properties.put(\"$enumerant$\", () -> $call$);\n", getter))
        .collect(joining());
  }

  private String fill(String template, Getter getter) {
    String call = "." + getter.name() + "()";
    return Code.with("enumerant", getter.enumerant())
        .and("type", getter.type())
        .and("name", getter.name())
        .and("call", target + (target.endsWith(")") ? call : "(it -> it" + call + ")"))
        .fill(template);
  }
}
