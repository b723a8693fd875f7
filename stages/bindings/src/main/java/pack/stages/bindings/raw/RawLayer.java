package pack.stages.bindings.raw;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.source.Code;
import pack.stages.bindings.source.JavaPackage;

/** Emits the raw layer into a package. */
public final class RawLayer {
  private static final String CALLBACK =
      """
      /** The callback {@code $prototype$}. */
      @FunctionalInterface
      public interface $name$ {
        /** What this throws goes to the thread's uncaught-exception handler, not into native code. */
        $result$ call($params$);

        /** A function pointer, which is valid as long as the arena is. */
        static MemorySegment allocate(Arena arena, $name$ callback) {
          return Native.upcall($name$.class, $target$, "$signature$", arena);
        }
      }
      """;

  private RawLayer() {}

  /**
   * Emits everything.
   *
   * @param tables the registries that get a class of instance methods beside the static ones
   * @param guards by command, the module's class that is told before and after each call
   */
  public static void emit(
      RawApi api, Collection<String> tables, Map<String, String> guards, JavaPackage out) {
    var signatures = new Signatures();
    for (String type : out.handWrittenTypes()) {
      if (type.matches("[A-Z0-9]+Loader")) {
        String registry = type.replace("Loader", "");
        // Unless it is replaced below.
        out.add(registry + "Providers", ProvidersClass.empty(registry), List.class);
      }
    }
    for (Registry registry : api.registries()) {
      var providers = new Providers(registry);
      var entry = new EntryClass(api, registry, providers, signatures, guards);
      out.add(registry.name() + "Providers", ProvidersClass.emit(registry, providers), List.class);
      boolean table = tables.contains(registry.name());
      String statics = entry.statics(table && !out.isHandWritten(registry.name() + "Loader"));
      out.add(registry.name(), statics, MemorySegment.class, List.class);
      if (table) {
        out.add(registry.name() + "Functions", entry.table(), MemorySegment.class);
      }
      out.addSupport("DefaultLoader", registry.name() + "Loader");
      for (Struct struct : registry.structs()) {
        out.add(api.name(struct.name()), new StructClass(api, struct).emit(), StructClass.IMPORTS);
      }
      for (Function callback : registry.callbacks()) {
        out.add(
            api.name(callback.name()), callback(api, callback), Arena.class, MemorySegment.class);
      }
    }
    out.add("Signatures", signatures.emit(), MemorySegment.class, MethodHandle.class);
    List.of("Addresses", "Native", "MissingFunctionException").forEach(out::addSupport);
    out.describe("The raw layer: commands, enumerants, structs and callbacks under their C names.");
  }

  private static String callback(RawApi api, Function callback) {
    List<String> names = RawApi.parameters(callback);
    var carriers = new ArrayList<>(List.of(Carrier.of(api.scalar(callback.result().type()))));
    var params = new StringJoiner(", ");
    var given = new StringJoiner(", ");
    var passed = new StringJoiner(", ");
    for (int i = 0; i < names.size(); i++) {
      carriers.add(Carrier.of(api.scalar(callback.params().get(i).type())));
      params.add(carriers.getLast().java() + " " + names.get(i));
      given.add("a" + i);
      passed.add(api.received(callback.params().get(i).type(), "a" + i));
    }
    boolean widens = callback.params().stream().anyMatch(param -> api.isLong(param.type()));
    return Code.with("prototype", RawApi.prototype(callback))
        .and("name", api.name(callback.name()))
        .and("result", carriers.getFirst().java())
        .and("params", params)
        .and("target", widens ? "(" + given + ") -> callback.call(" + passed + ")" : "callback")
        .and("signature", Signatures.letters(carriers))
        .fill(CALLBACK);
  }
}
