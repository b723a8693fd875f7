package pack.openglabc;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pack.opengl.typed.DrawElementsType;
import pack.opengl.typed.Gl;
import pack.opengl.typed.PrimitiveType;
import pack.opengl.typed.VertexArray;
import pack.opengl.typed.VertexAttribType;

/** Vertices of float attributes, and how to join them. A {@link Canvas} draws it. */
public final class Mesh extends GLObject {
  /** What every implementation of OpenGL allows. */
  private static final int MOST_ATTRIBUTES = 16;

  private final VertexArray handle;
  private final PrimitiveType primitive;
  private final GLBuffer vertices;
  private final boolean ownsVertices;
  private final int vertexCount;
  private @Nullable GLBuffer indices;

  Mesh(
      GLContext context,
      PrimitiveType primitive,
      GLBuffer vertices,
      boolean ownsVertices,
      int stride,
      int[] attributeSizes) {
    super(context);
    this.primitive = primitive;
    this.vertices = vertices;
    this.ownsVertices = ownsVertices;
    vertexCount = Math.toIntExact(vertices.size() / stride);
    handle = Gl.createVertexArray();
    Gl.vertexArrayVertexBuffer(handle, 0, vertices.handle(), 0, stride);
    int offset = 0;
    for (int location = 0; location < attributeSizes.length; location++) {
      int size = attributeSizes[location];
      Gl.vertexArrayAttribFormat(handle, location, size, VertexAttribType.FLOAT, false, offset);
      Gl.vertexArrayAttribBinding(handle, location, 0);
      Gl.enableVertexArrayAttrib(handle, location);
      offset += size * Float.BYTES;
    }
  }

  /** The bytes of one vertex, after checking that the data is a whole number of them. */
  static int stride(int[] attributeSizes, long bytes) {
    if (attributeSizes.length < 1 || attributeSizes.length > MOST_ATTRIBUTES) {
      throw new IllegalArgumentException(
          "A mesh has 1 to " + MOST_ATTRIBUTES + " attributes, not " + attributeSizes.length + ".");
    }
    int floats = 0;
    for (int size : attributeSizes) {
      if (size < 1 || size > 4) {
        throw new IllegalArgumentException("An attribute has 1 to 4 floats, not " + size + ".");
      }
      floats += size;
    }
    if (bytes % ((long) floats * Float.BYTES) != 0) {
      throw new IllegalArgumentException(
          bytes / Float.BYTES + " floats are not a whole number of vertices of " + floats + ".");
    }
    return floats * Float.BYTES;
  }

  /** {@return the vertex array, for the typed bindings} */
  public VertexArray handle() {
    enter();
    return handle;
  }

  /** {@return the buffer of the vertices, which may be written to between draws} */
  public GLBuffer vertices() {
    return vertices;
  }

  /** {@return how many vertices the buffer holds} */
  public int vertexCount() {
    return vertexCount;
  }

  /**
   * Has later draws take these vertices, in this order, instead of all in turn.
   *
   * @param order numbers of vertices, counted from 0
   * @return this mesh
   */
  public Mesh indices(int... order) {
    enter();
    for (int index : order) {
      Objects.checkIndex(index, vertexCount);
    }
    GLBuffer replacement = context().buffer(order);
    Gl.vertexArrayElementBuffer(handle, replacement.handle());
    if (indices != null) {
      indices.close();
    }
    indices = replacement;
    return this;
  }

  void draw(int instances) {
    vertices.enter();
    Gl.bindVertexArray(handle);
    if (indices == null) {
      Gl.drawArraysInstanced(primitive, 0, vertexCount, instances);
    } else {
      int count = (int) (indices.size() / Integer.BYTES);
      Gl.drawElementsInstanced(primitive, count, DrawElementsType.UNSIGNED_INT, 0, instances);
    }
  }

  @Override
  void delete() {
    Gl.deleteVertexArrays(handle);
    if (indices != null) {
      indices.close();
    }
    if (ownsVertices) {
      vertices.close();
    }
  }
}
