package pack.stages.bindings.typed;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.source.Literals;
import pack.stages.bindings.source.Scope;
import pack.support.Markup;

/** Emits the records around one number: groups of enumerants, and the names of objects. */
final class ValueSource {
  private static final String BITS =
      """

      /**
       * {@return the bits that are set in either}
       *
       * @param other Another set of bits.
       */
      public $name$ or($name$ other) {
        return new $name$(value | other.value);
      }

      /**
       * {@return the bits that are set in both}
       *
       * @param other Another set of bits.
       */
      public $name$ and($name$ other) {
        return new $name$(value & other.value);
      }

      /**
       * {@return these bits, less the other's}
       *
       * @param other Another set of bits.
       */
      public $name$ without($name$ other) {
        return new $name$(value & ~other.value);
      }

      /**
       * {@return whether all the other's bits are set}
       *
       * @param other Another set of bits.
       */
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
    String about = bits ? "A set of bits, which may have some" : "An enumerant, which may be one";
    var source =
        new TypeSource(head(kind, about + " without a name. Compare it with {@code equals}."));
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
          """

          /** {@code %1$s}. */
          // describes %1$s
          public static final %2$s %3$s = new %2$s(%4$s);
          """
              .formatted(item.name(), name, constant, literal));
      constants.add(constant);
      names.add(item.name());
      values.add(literal + (bits && !wide ? "L" : ""));
    }
    if (bits && scope.isFree("NONE")) {
      source.add(
          "\n/** No bits. */\npublic static final " + name + " NONE = new " + name + "(0);\n");
    }
    String value = bits && !wide ? "Integer.toUnsignedLong(value)" : "value";
    return source
        .add(bits ? Code.with("name", name).fill(BITS) : "")
        .add(
            """

            /** {@return the values that have names} */
            public static List<%s> values() {
              return List.of(%s);
            }

            /** Its C name, or its number if it has none. */
            @Override
            public String toString() {
              return Enumerants.%s(
                  %s,
                  "%s",
                  new long[] {%s});
            }
            """
                .formatted(name, constants, bits ? "bits" : "name", value, names, values))
        .add(equality(kind));
  }

  /** {@code what} is the registry's word for the object. */
  static TypeSource name(Kind.Wrapped kind, String what) {
    String name = kind.java();
    boolean pointer = kind.carrier() == Carrier.POINTER;
    return new TypeSource(
            head(kind, "The name of an object of the class \"" + Markup.javadoc(what) + "\"."))
        .add("\n/** No object, or the default one. */\npublic static final " + name + " NONE = ")
        .add("new " + name + (pointer ? "(MemorySegment.NULL);\n" : "(0);\n"))
        .add(pointer ? "" : equality(kind));
  }

  private static String head(Kind.Wrapped kind, String about) {
    return new Comment(about).param(kind.component(), "What the raw layer takes and gives.")
        + "public record %s(%s %s)".formatted(kind.java(), kind.carrier().java(), kind.component());
  }

  private static String literal(Enumerant item, boolean wide) {
    Enumerant.Kind kind = wide ? Enumerant.Kind.LONG : Enumerant.Kind.INT;
    return Literals.value(new Enumerant(item.name(), kind, item.value(), "", ""));
  }

  private static String equality(Kind.Wrapped kind) {
    return Code.with("name", kind.java()).and("field", kind.component()).fill(EQUALITY);
  }
}
