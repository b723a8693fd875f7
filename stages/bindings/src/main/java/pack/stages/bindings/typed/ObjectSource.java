package pack.stages.bindings.typed;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.PackException;
import pack.stages.bindings.source.Code;

/** Emits the class of a handle: how it is made, retained and released. */
final class ObjectSource {
  private static final String BASE =
      """
      /**
       * A reference to an object of the driver. One that is owned is released by {@code close}, and
       * cannot be used after that. One that is borrowed is valid while something else holds the
       * object. Two references are equal if they lead to the same object.
       */
      public abstract class Handle {
        final $table$ functions;
        final MemorySegment pointer;
        private final boolean owned;
        private boolean closed;

        Handle($table$ functions, MemorySegment pointer, boolean owned) {
          if (pointer.address() == 0 || !pointer.isNative()) {
            throw new IllegalArgumentException("the handle is NULL, or is heap memory");
          }
          this.functions = java.util.Objects.requireNonNull(functions);
          this.pointer = pointer;
          this.owned = owned;
        }

        /**
         * The handle, for the raw layer.
         *
         * @throws IllegalStateException if this is closed
         */
        public final MemorySegment segment() {
          if (closed) {
            throw new IllegalStateException(this + " is closed");
          }
          return pointer;
        }

        /** The raw commands of the implementation that it belongs to. */
        public final $table$ functions() {
          return functions;
        }

        /** Whether {@code close} has released this reference. */
        public final synchronized boolean isClosed() {
          return closed;
        }

        /** Closes this, and says whether the caller must release the reference. */
        final synchronized boolean disown() {
          boolean release = owned && !closed;
          closed = owned;
          return release;
        }

        @Override
        public final boolean equals(Object other) {
          return other instanceof Handle that && pointer.address() == that.pointer.address();
        }

        @Override
        public final int hashCode() {
          return Long.hashCode(pointer.address());
        }

        @Override
        public final String toString() {
          return getClass().getSimpleName() + "[0x" + Long.toHexString(pointer.address()) + "]";
        }
      }
      """;

  private static final String MAKING =
      """

      $name$($table$ functions, MemorySegment pointer, boolean owned) {
        super($functions$, pointer, owned);
      }

      /** A view of a raw handle, which does not own it. */
      public static $name$ borrow($parameter$MemorySegment pointer) {
        return new $name$($functions$, pointer, false);
      }
      """;

  private static final String RETAIN =
      """

      /** Takes over one reference to a raw handle, which {@link #close} will release. */
      public static $name$ adopt($table$ functions, MemorySegment pointer) {
        return new $name$(functions, pointer, true);
      }

      /** Another reference to the same object, which is closed on its own. */
      $override$
      public $name$ retain() {
        $call$
        return new $name$(functions, pointer, true);
      }
      """;

  private static final String RELEASE =
      """

      /** Releases this reference. It does nothing if that is borrowed, or closed already. */
      @Override
      public void close() {
        if (disown()) {
          $call$
        }
      }
      """;

  private ObjectSource() {}

  /** The class that all the others extend. */
  static String base(String registry) {
    return Code.fill(BASE, "table", registry + "Functions");
  }

  static TypeSource define(String name, Tables.ObjectType object, Vocabulary vocabulary) {
    Map<String, Tables.ObjectType> objects = vocabulary.tables.objects();
    Optional<Tables.ObjectType> parent =
        object
            .extends_()
            .map(base -> {
              Tables.ObjectType found = objects.get(base.value());
              if (found == null || found.extends_().isPresent()) {
                throw new PackException(
                    base.place(),
                    "\"" + base.value() + "\" is no object type that extends nothing");
              }
              return found;
            });
    Optional<String> retain = object.retain().or(() -> parent.flatMap(Tables.ObjectType::retain));
    boolean overrides = parent.flatMap(Tables.ObjectType::retain).isPresent();
    String table = vocabulary.registry.name() + "Functions";
    boolean extended =
        objects.values().stream()
            .anyMatch(
                other -> other.extends_().filter(base -> base.value().equals(name)).isPresent());
    var source =
        new TypeSource(
            ("/** " + object.doc().orElse("An object of the driver.").strip() + " */\n")
                + ("public " + (extended ? "class " : "final class ") + name + " extends ")
                + object.extends_().map(base -> base.value()).orElse("Handle")
                + (parent.isEmpty() && object.release().isPresent()
                    ? " implements AutoCloseable"
                    : ""));
    String functions =
        object.root() ? vocabulary.registry.name() + ".functions(pointer)" : "functions";
    String parameter = object.root() ? "" : table + " functions, ";
    source.add(
        Code.fill(
            MAKING, "name", name, "table", table, "functions", functions, "parameter", parameter));
    if (retain.isPresent()) {
      String call = call(retain.get(), "segment()", vocabulary);
      String override = overrides ? "@Override" : "";
      source.add(
          Code.fill(RETAIN, "name", name, "table", table, "override", override, "call", call));
    }
    object
        .release()
        .ifPresent(it -> source.add(Code.fill(RELEASE, "call", call(it, "pointer", vocabulary))));
    vocabulary.define(new Kind.Reference(name), object.type().map(List::of).orElse(List.of()));
    return source;
  }

  private static String call(String command, String handle, Vocabulary vocabulary) {
    String method = vocabulary.api.name(vocabulary.command(command).name());
    return "Errors.check(\"%s\", functions.%s(%s));".formatted(command, method, handle);
  }
}
