package pack.stages.bindings.typed;

import java.util.HashMap;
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
       * cannot be used after that. One that is borrowed can be used until the object is released.
       * An object is not released while a call on another thread, or another object, needs it. Two
       * references are equal if they lead to the same object.
       */
      public abstract class Handle {
        final $table$ functions;
        final MemorySegment pointer;
        final Life life;
        private final boolean owned;
        private boolean closed;

        Handle($table$ functions, MemorySegment pointer, Life life, boolean owned) {
          if (pointer.address() == 0 || !pointer.isNative()) {
            throw new IllegalArgumentException("the handle is NULL, or is heap memory");
          }
          this.functions = java.util.Objects.requireNonNull(functions);
          this.pointer = pointer;
          this.life = life;
          this.owned = owned;
        }

        /**
         * {@return the handle, for the raw layer}
         *
         * @throws IllegalStateException if this is closed
         */
        public final MemorySegment segment() {
          if (closed || life.hasEnded()) {
            throw refusal();
          }
          life.expose();
          return pointer;
        }

        /** {@return the raw commands of the implementation that it belongs to} */
        public final $table$ functions() {
          return functions;
        }

        /** {@return whether this reference is closed, or the object that it borrows is released} */
        public final synchronized boolean isClosed() {
          return closed || life.hasEnded();
        }

        final void checkOpen() {
          if (closed) {
            throw refusal();
          }
        }

        /** Keeps the object from being released until {@link #endUse}. */
        final void beginUse() {
          if (closed || !life.enter()) {
            throw refusal();
          }
        }

        final void endUse() {
          life.leave();
        }

        /** The handle as an argument. A frame keeps the object in use until it is closed. */
        final MemorySegment lend(SegmentAllocator allocator) {
          if (!(allocator instanceof Frame frame)) {
            return segment();
          }
          beginUse();
          passTo((Handle) frame.hold(this, life));
          return pointer;
        }

        /** Readies it for a method of another object. No driver survives another's handle. */
        void passTo(Handle receiver) {
          if (functions != receiver.functions
              && functions != $registry$.functions()
              && receiver.functions != $registry$.functions()) {
            throw new IllegalArgumentException(this + " and " + receiver + " are of different drivers");
          }
        }

        /** Closes this, and says whether the caller must release the reference. */
        final synchronized boolean disown() {
          boolean release = owned && !closed;
          closed = owned;
          return release;
        }

        private IllegalStateException refusal() {
          return new IllegalStateException(
              this + (owned ? " is closed" : " is borrowed, and its owner is closed"));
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
      $name$($table$ functions, MemorySegment pointer, Life life, boolean owned) {
        super($functions$, pointer, life, owned);
      }

      $name$($table$ functions, MemorySegment pointer, boolean owned) {
        this(functions, pointer, owned ? Life.adopted() : Life.UNWATCHED, owned);
      }

      /**
       * {@return a view of a raw handle, which neither owns it nor knows when it is released}
       *
       $tableTag$
       * @param pointer The raw handle.
       */
      public static $name$ borrow($parameter$MemorySegment pointer) {
        return new $name$($functions$, pointer, false);
      }
      """;

  private static final String TABLE_TAG = "* @param functions The commands of its implementation.";

  private static final String RETAIN =
      """

      /**
       * {@return the owner of one reference to a raw handle, which {@link #close} will release}
       *
       $tableTag$
       * @param pointer The raw handle.
       */
      public static $name$ adopt($table$ functions, MemorySegment pointer) {
        return new $name$(functions, pointer, true);
      }

      /**
       * {@return another reference to the same object, which is closed on its own}
       *
       * @throws IllegalStateException if this is closed
       */
      $override$
      public $name$ retain() {
        beginUse();
        try {
          Life shared = life.retained(() -> $call$);
          return new $name$(functions, pointer, shared, true);
        } finally {
          endUse();
        }
      }
      """;

  private static final String RELEASE =
      """

      /** Releases this reference. It does nothing if that is borrowed, or closed already. */
      @Override
      public void close() {
        if (disown()) {
          life.close(() -> $call$);
        }
      }
      """;

  private ObjectSource() {}

  /** The class that all the others extend. */
  static String base(String registry) {
    return Code.fill(BASE, "table", registry + "Functions", "registry", registry);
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
    var slots = new HashMap<String, Object>();
    slots.putAll(
        Map.of("name", name, "table", table, "functions", functions, "parameter", parameter));
    slots.put("tableTag", object.root() ? "" : TABLE_TAG);
    source.add(Code.fill(MAKING, slots));
    if (retain.isPresent()) {
      slots.putAll(
          Map.of(
              "call",
              call(retain.get(), vocabulary),
              "tableTag",
              TABLE_TAG,
              "override",
              overrides ? "@Override" : ""));
      source.add(Code.fill(RETAIN, slots));
    }
    object.release().ifPresent(it -> source.add(Code.fill(RELEASE, "call", call(it, vocabulary))));
    vocabulary.define(new Kind.Reference(name), object.type().map(List::of).orElse(List.of()));
    return source;
  }

  private static String call(String command, Vocabulary vocabulary) {
    String method = vocabulary.api.name(vocabulary.command(command).name());
    return "Errors.check(\"%s\", functions.%s(pointer))".formatted(command, method);
  }
}
