package pack.openglabc;

/** Something that a {@link GLContext} has made, and closes with itself at the latest. */
public abstract sealed class GLObject implements AutoCloseable
    permits Canvas, GLBuffer, Mesh, ShaderProgram {
  private final GLContext context;
  private boolean closed;

  GLObject(GLContext context) {
    this.context = context;
  }

  /** {@return the context that made it} */
  public final GLContext context() {
    return context;
  }

  /** Deletes it. Closing it again does nothing, and any other use is an error. */
  @Override
  public final void close() {
    if (!closed) {
      context.enter();
      closed = true;
      context.disown(this);
      delete();
    }
  }

  abstract void delete();

  final void enter() {
    context.enter();
    if (closed) {
      throw new IllegalStateException("The " + getClass().getSimpleName() + " is closed.");
    }
  }

  /** Enters for use with the objects of {@code user}. */
  final void enter(GLContext user) {
    if (!user.equals(context)) {
      throw new IllegalArgumentException(
          "The " + getClass().getSimpleName() + " belongs to another context.");
    }
    enter();
  }
}
