package pack.stages.bindings.raw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.source.Literals;

/** Emits the class with a registry's enumerants and commands, and its table of functions. */
record EntryClass(
    RawApi api,
    Registry registry,
    Providers providers,
    Signatures signatures,
    Map<String, String> guards) {
  private static final String STATICS =
      """
      /**
       * The commands and enumerants of $name$ under their C names. A command is looked up when it is
       * first called, and throws {@link MissingFunctionException} if it is not there.
       */
      public final class $name$ extends $name$Loader {
        private static final long[] FOUND = ADDRESSES.table($count$);

        private $name$() {}

        /** Whether the command of this C name can be called. */
        public static boolean isAvailable(String command) {
          return ADDRESSES.has(command);
        }

        /** The versions and extensions that bring the command of this C name. */
        public static List<String> providersOf(String command) {
          return $name$Providers.of(command);
        }

        private static long slot(int index, String command) {
          long address = FOUND[index];
          return address != 0 ? address : ADDRESSES.resolve(index, command);
        }
      """;

  private static final String OWN_TABLE =
      """

      /** These commands as the methods of an object. */
      public static $name$Functions functions() {
        return new $name$Functions(ADDRESSES);
      }
      """;

  private static final String TABLE =
      """
      /** The commands of {@link $name$}, as one implementation provides them. */
      public final class $name$Functions {
        private final Addresses addresses;
        private final long[] found;

        $name$Functions(Addresses addresses) {
          this.addresses = addresses;
          found = addresses.table($count$);
        }

        /** Whether the command of this C name can be called. */
        public boolean isAvailable(String command) {
          return addresses.has(command);
        }

        private long slot(int index, String command) {
          long address = found[index];
          return address != 0 ? address : addresses.resolve(index, command);
        }
      """;

  private static final String SLOT_BY_OBJECT =
      """

      private $static$long slot(int index, String command, MemorySegment object) {
        long address = $found$[index];
        return address != 0 ? address : $addresses$.resolve(index, command, object);
      }
      """;

  private static final String GUARDED =
      """
      $guard$.before();
      try {
        $call$
      } finally {
        $guard$.after("$command$");
      }
      """;

  /** {@code offersTable} is for a function table that no hand-written loader gives out. */
  String statics(boolean offersTable) {
    StringBuilder out = start(STATICS, "static ", "FOUND", "ADDRESSES");
    if (offersTable) {
      out.append(Code.indent(Code.with("name", registry.name()).fill(OWN_TABLE), 2));
    }
    for (Enumerant item : registry.enumerants()) {
      out.append("\n  /** " + providers.sentence(item.name()) + " */\n")
          .append("  public static final " + Literals.type(item.kind()) + " ")
          .append(api.name(item.name()) + " = " + Literals.value(item) + ";\n");
    }
    return endWithCommands(out, "public static ");
  }

  String table() {
    return endWithCommands(start(TABLE, "", "found", "addresses"), "public ");
  }

  private StringBuilder start(String template, String modifier, String found, String addresses) {
    Code code = Code.with("name", registry.name()).and("count", registry.commands().size());
    code.and("static", modifier).and("found", found).and("addresses", addresses);
    boolean hasMethods = registry.commands().stream().anyMatch(this::isMethod);
    return new StringBuilder(code.fill(template))
        .append(hasMethods ? Code.indent(code.fill(SLOT_BY_OBJECT), 2) : "");
  }

  /** Whether its first parameter is an object, whose driver has to answer it. */
  private boolean isMethod(Function command) {
    return !command.params().isEmpty() && api.types().isHandle(command.params().getFirst().type());
  }

  private String endWithCommands(StringBuilder out, String modifiers) {
    int slot = 0;
    for (Function command : registry.commands()) {
      command(out, command, slot++, modifiers);
    }
    return out.append("}\n").toString();
  }

  private void command(StringBuilder out, Function command, int slot, String modifiers) {
    List<String> names = RawApi.parameters(command);
    Carrier result = Carrier.of(api.scalar(command.result().type()));
    var carriers = new ArrayList<>(List.of(result));
    var params = new StringJoiner(", ");
    String object = isMethod(command) ? ", " + names.getFirst() : "";
    var args =
        new StringJoiner(", ").add("slot(" + slot + ", \"" + command.name() + "\"" + object + ")");
    for (int i = 0; i < names.size(); i++) {
      CType type = command.params().get(i).type();
      Scalar scalar = api.scalar(type);
      String name = names.get(i);
      params.add(Carrier.ofArgument(scalar).java() + " " + name);
      // A handle is the driver's memory, so the linker need not hold an arena open for it.
      boolean handle = api.types().isHandle(type);
      carriers.add(handle ? Carrier.LONG : Carrier.ofArgument(scalar));
      args.add(handle ? "Native.handle(" + name + ")" : name + mask(scalar));
    }
    String invoked = signatures.holder(carriers) + ".call(" + args + ")";
    String call = api.received(command.result().type(), invoked) + ";";
    String body = result == Carrier.VOID ? call : "return " + call;
    String guard = guards.get(command.name());
    if (guard != null) {
      body =
          Code.with("guard", guard).and("call", body).and("command", command.name()).fill(GUARDED);
    }

    out.append("\n  /**\n   * {@code " + RawApi.prototype(command) + "}\n   *\n")
        .append("   * <p>" + providers.sentence(command.name()) + "\n   */\n")
        .append("  " + modifiers + result.java() + " " + api.name(command.name()))
        .append("(" + params + ") {\n")
        .append(Code.indent(body, 4) + "  }\n");
  }

  private static String mask(Scalar scalar) {
    return switch (scalar) {
      case U8 -> " & 0xFF";
      case U16 -> " & 0xFFFF";
      default -> "";
    };
  }
}
