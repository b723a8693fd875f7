package pack.stages.bindings.typed;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.source.Literals;
import pack.stages.bindings.source.Scope;

/** Emits the records around one number: groups of enumerants, and the names of objects. */
final class ValueSource {
  private static final String GROUP =
      """

      /** The values that have names. */
      public static List<$name$> values() {
        return List.of($constants$);
      }

      /** Its C name, or its number if it has none. */
      @Override
      public String toString() {
        return Enumerants.$print$(
            $value$,
            "$names$",
            new long[] {$values$});
      }
      """;

  private static final String BITS =
      """

      /** The bits that are set in either. */
      public $name$ or($name$ other) {
        return new $name$(value | other.value);
      }

      /** The bits that are set in both. */
      public $name$ and($name$ other) {
        return new $name$(value & other.value);
      }

      /** These bits, less the other's. */
      public $name$ without($name$ other) {
        return new $name$(value & ~other.value);
      }

      /** Whether all the other's bits are set. */
      public boolean contains($name$ other) {
        return (value & other.value) == other.value;
      }
      """;

  /** Written out because a record's own are linked at their first call, which takes 30 ms. */
  private static final String EQUALITY =
      """

      @Override
      public boolean equals(Object other) {
        return other instanceof $name$ that && $field$ == that.$field$;
      }

      @Override
      public int hashCode() {
        return Long.hashCode($field$);
      }
      """;

  private ValueSource() {}

  /** {@code prefix} is taken off the members' names. */
  static TypeSource group(Kind.Wrapped kind, boolean bits, String prefix, List<Enumerant> members) {
    String name = kind.java();
    boolean wide = kind.carrier() == Carrier.LONG;
    var source =
        new TypeSource(
            ("/** " + (bits ? "A set of bits, which may have" : "An enumerant, which may be"))
                + (bits ? " some without a name." : " one without a name.")
                + " Compare it with {@code equals}. */\n"
                + ("public record " + name + "(" + kind.carrier().java() + " value)"));
    var scope = new Scope(Set.of("value"));
    var constants = new StringJoiner(", ");
    var names = new StringJoiner(" ");
    var values = new StringJoiner(", ");
    for (Enumerant item : members) {
      String bare = item.name().startsWith(prefix) ? item.name().substring(prefix.length()) : "";
      String constant =
          scope.claim(bare.isEmpty() || Character.isDigit(bare.charAt(0)) ? item.name() : bare);
      String literal = literal(item, wide);
      source.add(
          ("\n/** {@code " + item.name() + "}. */\n// describes " + item.name() + "\n")
              + ("public static final "
                  + name
                  + " "
                  + constant
                  + " = new "
                  + name
                  + "("
                  + literal
                  + ");\n"));
      constants.add(constant);
      names.add(item.name());
      values.add(literal + (bits && !wide ? "L" : ""));
    }
    if (bits && scope.isFree("NONE")) {
      source.add(
          "\n/** No bits. */\npublic static final " + name + " NONE = new " + name + "(0);\n");
    }
    return source
        .add(bits ? Code.fill(BITS, "name", name) : "")
        .add(
            Code.fill(
                GROUP,
                "name",
                name,
                "constants",
                constants,
                "print",
                bits ? "bits" : "name",
                "value",
                bits && !wide ? "Integer.toUnsignedLong(value)" : "value",
                "names",
                names,
                "values",
                values))
        .add(Code.fill(EQUALITY, "name", name, "field", "value"));
  }

  /** {@code what} is the registry's word for the object. */
  static TypeSource name(Kind.Wrapped kind, String what) {
    String name = kind.java();
    boolean pointer = kind.carrier() == Carrier.POINTER;
    return new TypeSource(
            ("/** The name of an object of the class \"" + Literals.javadoc(what) + "\". */\n")
                + ("public record "
                    + name
                    + "("
                    + kind.carrier().java()
                    + " "
                    + kind.component()
                    + ")"))
        .add("\n/** No object, or the default one. */\npublic static final " + name + " NONE = ")
        .add("new " + name + (pointer ? "(MemorySegment.NULL);\n" : "(0);\n"))
        .add(pointer ? "" : Code.fill(EQUALITY, "name", name, "field", kind.component()));
  }

  private static String literal(Enumerant item, boolean wide) {
    Enumerant.Kind kind = wide ? Enumerant.Kind.LONG : Enumerant.Kind.INT;
    return Literals.value(new Enumerant(item.name(), kind, item.value(), "", ""));
  }
}
