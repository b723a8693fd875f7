package pack.stages.bindings.typed;

import java.util.Map;
import java.util.Optional;
import pack.api.Located;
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
    return Code.with("table", registry + "Functions").and("registry", registry).fill(BASE);
  }

  static TypeSource define(String name, Tables.ObjectType object, Vocabulary vocabulary) {
    Map<String, Tables.ObjectType> objects = vocabulary.tables.objects();
    Optional<String> inherited =
        object.extends_().map(base -> parent(base, objects)).flatMap(Tables.ObjectType::retain);
    boolean extended =
        objects.values().stream()
            .flatMap(other -> other.extends_().stream())
            .anyMatch(base -> base.value().equals(name));
    String closeable = object.release().isPresent() ? " implements AutoCloseable" : "";
    var source =
        new TypeSource(
            new Comment(object.doc().orElse("An object of the driver.").strip())
                + ("public " + (extended ? "class " : "final class ") + name + " extends ")
                + object.extends_().map(Located::value).orElse("Handle" + closeable));
    String registry = vocabulary.registry.name();
    Code code =
        Code.with("name", name)
            .and("table", registry + "Functions")
            .and("functions", object.root() ? registry + ".functions(pointer)" : "functions")
            .and("parameter", object.root() ? "" : registry + "Functions functions, ")
            .and("override", inherited.isPresent() ? "@Override" : "");
    source.add(code.and("tableTag", object.root() ? "" : TABLE_TAG).fill(MAKING));
    code.and("tableTag", TABLE_TAG);
    Optional<String> retain = object.retain().or(() -> inherited);
    retain.ifPresent(it -> source.add(code.and("call", call(it, vocabulary)).fill(RETAIN)));
    object
        .release()
        .ifPresent(it -> source.add(code.and("call", call(it, vocabulary)).fill(RELEASE)));
    vocabulary.define(new Kind.Reference(name), object.type().stream().toList());
    return source.usingRawLayer();
  }

  private static Tables.ObjectType parent(
      Located<String> base, Map<String, Tables.ObjectType> objects) {
    Tables.ObjectType found = objects.get(base.value());
    if (found == null || found.extends_().isPresent()) {
      throw new PackException(
          base.place(), "\"" + base.value() + "\" is no object type that extends nothing");
    }
    return found;
  }

  private static String call(String command, Vocabulary vocabulary) {
    String method = vocabulary.api.name(vocabulary.command(command).name());
    return "Errors.check(\"%s\", functions.%s(pointer))".formatted(command, method);
  }
}
