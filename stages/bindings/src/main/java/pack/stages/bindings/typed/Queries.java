package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Located;
import pack.api.Place;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.select.Fixers;

/** Turns the table of queries, and the fixers that give a query its type, into signatures. */
record Queries(Vocabulary vocabulary) {
  private static final Pattern CALL =
      Pattern.compile("(\\w+)\\((.*), \\.\\.\\.\\)", Pattern.DOTALL);
  private static final Pattern VALUE = Pattern.compile("(.+?)(\\[\\w*])?(\\?)?(?: as (\\S+))?");
  private static final String INTERNAL = "internal ";
  private static final Set<String> VENDORS =
      Set.of("KHR", "EXT", "AMD", "ARM", "IMG", "INTEL", "NV", "QCOM");

  /**
   * One query.
   *
   * @param entry the enumerant, and after it the method's name if that is not the usual one
   * @param fixed whether a fixer gave the type, which then has to exist
   * @param type as the specification has it, then {@code ?} if it may be NULL or {@code as Type}
   */
  record Query(Tables.QueryFamily family, String entry, String type, Place place, boolean fixed) {
    static Query fixed(Tables.QueryFamily family, String entry, Located<String> fixer) {
      return new Query(family, entry, fixer.value(), fixer.place(), true);
    }

    String enumerant() {
      return entry.split(" ", -1)[0];
    }
  }

  /** The table's queries with the fixers laid over them. */
  List<Query> all(Map<String, Located<String>> fixers, Consumer<String> warnings) {
    var queries = new ArrayList<Query>();
    var known = new HashSet<String>();
    for (Tables.QueryFamily family : vocabulary.tables.queries()) {
      for (var values : family.values().entrySet()) {
        for (Located<String> entry : values.getValue()) {
          var query = new Query(family, entry.value(), values.getKey(), entry.place(), false);
          Located<String> fixer = fixers.get(query.enumerant());
          known.add(query.enumerant());
          queries.add(fixer == null ? query : Query.fixed(family, entry.value(), fixer));
        }
      }
    }
    fixers.forEach((name, type) -> {
      if (!known.contains(name) && vocabulary.enumerant(name).isPresent()) {
        familyOf(name, queries)
            .ifPresentOrElse(
                family -> queries.add(Query.fixed(family, name, type)),
                () -> warnings.accept(Fixers.matchesNothing(type.place(), name)));
      }
    });
    return queries;
  }

  /** That of the first query that starts with the most of the same words, and at least two. */
  private static Optional<Tables.QueryFamily> familyOf(String name, List<Query> queries) {
    for (int end = name.lastIndexOf('_');
        end > name.indexOf('_');
        end = name.lastIndexOf('_', end - 1)) {
      for (Query query : queries) {
        if (query.enumerant().startsWith(name.substring(0, end + 1))) {
          return Optional.of(query.family());
        }
      }
    }
    return Optional.empty();
  }

  Signature signature(Query query) {
    String[] words = query.entry().split(" ", 2);
    String name = words.length > 1 ? words[1] : name(words[0], query.family().drop());
    Type type;
    try {
      type = type(query.type());
    } catch (Absent e) {
      throw query.fixed() ? new IllegalArgumentException(e.getMessage(), e) : e;
    }
    return signature(query.family(), name, words[0], type);
  }

  /** The method that gives the bytes of any query of a family. */
  Signature any(Tables.QueryFamily family, String name) {
    Type bytes = Type.many(new Kind.Plain(Carrier.BYTE), Type.Form.ARRAY);
    return signature(family, name, "", bytes);
  }

  private Signature signature(Tables.QueryFamily family, String name, String enumerant, Type type) {
    Matcher call = CALL.matcher(family.call().value().strip());
    if (!call.matches()) {
      throw new IllegalArgumentException("write the call as \"command(this, query, ...)\"");
    }
    Function command = vocabulary.command(call.group(1));
    String asked = enumerant.isEmpty() ? "int query" : enumerant;
    List<String> items =
        Vocabulary.items(call.group(2)).stream()
            .map(item -> item.equals("query") ? asked : item)
            .toList();
    SignatureParser.checkCount(command, items.size() + 3);
    var slots = new ArrayList<>(new SignatureParser(vocabulary).slots(command, items, "void"));
    slots.addAll(List.of(new Slot.Capacity(true, ""), new Slot.Out(type, "out"), new Slot.Found()));
    return new Signature(
        SignatureParser.name(name.replaceFirst("^" + INTERNAL, "")),
        command,
        slots,
        new Signature.Result(Optional.empty(), "", true),
        enumerant.isEmpty() ? command.name() : enumerant,
        Signature.Extras.of(
            name.startsWith(INTERNAL),
            enumerant.isEmpty() ? "The bytes of any query, such as a vendor's." : "",
            ""));
  }

  private Type type(String text) {
    Matcher parts = VALUE.matcher(text.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException("the query has no type");
    }
    if (parts.group(4) != null) {
      return vocabulary.type(parts.group(4), Carrier.INT);
    }
    CType element = CType.parse(parts.group(1));
    if (parts.group(2) != null && element.equals(CType.parse("const char*"))) {
      return Type.many(new Kind.Text(), Type.Form.LIST);
    }
    if (parts.group(2) != null && element.equals(CType.named("char"))) {
      return Type.one(new Kind.Text());
    }
    Kind kind = vocabulary.of(element);
    if (kind.carrier() == Carrier.VOID
        || (parts.group(3) != null && !(kind instanceof Kind.Reference))) {
      throw new IllegalArgumentException("no query can give \"" + text + "\"");
    }
    if (parts.group(2) == null) {
      return new Type(kind, Type.Form.ONE, "", parts.group(3) != null);
    }
    if (kind instanceof Kind.Flag || kind.equals(new Kind.Plain(Carrier.POINTER))) {
      kind = new Kind.Plain(kind instanceof Kind.Flag ? kind.carrier() : Carrier.LONG);
    }
    return Type.many(kind, kind instanceof Kind.Plain ? Type.Form.ARRAY : Type.Form.LIST);
  }

  private static String name(String enumerant, List<String> drop) {
    String bare = enumerant;
    for (String part : drop) {
      if (part.startsWith("_") && bare.endsWith(part)) {
        bare = bare.substring(0, bare.length() - part.length());
      } else if (bare.startsWith(part) && enumerant.startsWith(bare)) {
        bare = bare.substring(part.length());
      }
    }
    var name = new StringBuilder();
    for (String word : bare.split("_+")) {
      String lower = word.toLowerCase(Locale.ROOT);
      name.append(name.isEmpty() ? lower : VENDORS.contains(word) ? word : Type.capitalized(lower));
    }
    return SignatureParser.name(name.toString());
  }
}
