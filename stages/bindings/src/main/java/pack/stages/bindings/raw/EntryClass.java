package pack.stages.bindings.raw;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.source.Literals;

/** Emits the class with a registry's enumerants and commands, and its table of functions. */
final class EntryClass {
  private final RawApi api;
  private final Registry registry;
  private final Signatures signatures;
  private final Providers providers;

  EntryClass(RawApi api, Registry registry, Signatures signatures) {
    this.api = api;
    this.registry = registry;
    this.signatures = signatures;
    providers = new Providers(registry);
  }

  String statics() {
    var members = new StringBuilder();
    for (Enumerant item : registry.enumerants()) {
      members
          .append("\n  /** ")
          .append(providers.sentence(item.name()))
          .append(" */\n  public static final ")
          .append(Literals.type(item.kind()) + " " + api.name(item.name()))
          .append(" = " + Literals.value(item) + ";\n");
    }
    commands(members, "static ", "ADDRESSES");
    return Code.fill(
            """
            /**
             * The commands and enumerants of $name$ under their C names. A command is looked up when it is
             * first called, and throws {@link MissingFunctionException} if it is not there.
             */
            public final class $name$ extends $name$Loader {
              private $name$() {}

              /** Whether the command of this C name can be found. */
              public static boolean isAvailable(String command) {
                return ADDRESSES.has(command);
              }
            """,
            "name",
            registry.name())
        + members
        + "}\n";
  }

  String table() {
    var members = new StringBuilder();
    commands(members, "", "addresses");
    return Code.fill(
            """
            /** The commands of {@link $name$}, as one implementation provides them. */
            public final class $name$Functions {
              private final Addresses addresses;

              $name$Functions(Addresses addresses) {
                this.addresses = addresses;
              }

              /** Whether the command of this C name can be found. */
              public boolean isAvailable(String command) {
                return addresses.has(command);
              }
            """,
            "name",
            registry.name())
        + members
        + "}\n";
  }

  private void commands(StringBuilder out, String modifier, String addresses) {
    int slot = 0;
    for (Function command : registry.commands()) {
      List<String> names = RawApi.parameters(command);
      Carrier result = Carrier.of(api.scalar(command.result().type()));
      var carriers = new ArrayList<>(List.of(result));
      var params = new StringJoiner(", ");
      var args = new StringBuilder();
      for (int i = 0; i < names.size(); i++) {
        Scalar scalar = api.scalar(command.params().get(i).type());
        carriers.add(Carrier.ofArgument(scalar));
        params.add(carriers.getLast().java() + " " + names.get(i));
        args.append(", ").append(names.get(i));
        args.append(scalar == Scalar.U8 ? " & 0xFF" : scalar == Scalar.U16 ? " & 0xFFFF" : "");
      }
      out.append("\n  /**\n   * {@code " + RawApi.prototype(command) + "}\n   *\n")
          .append("   * <p>" + providers.sentence(command.name()) + "\n   */\n")
          .append("  public " + modifier + result.java() + " " + api.name(command.name()))
          .append("(" + params + ") {\n")
          .append(result == Carrier.VOID ? "    " : "    return ")
          .append(signatures.holder(carriers))
          .append(".call(" + addresses + ".get(" + slot++ + ", \"" + command.name() + "\")")
          .append(args + ");\n  }\n");
    }
  }
}
