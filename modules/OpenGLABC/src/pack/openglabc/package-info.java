/**
 * A small way into OpenGL 4.5. A {@link pack.openglabc.GLContext}, headless or the caller's own,
 * makes programs, buffers, meshes and canvases, and deletes them when it is closed. Vectors and
 * matrices are JOML's. Errors from the driver are the {@link pack.opengl.typed.GLException} of the
 * typed bindings, and each object's {@code handle()} leads to that layer for what this one leaves
 * out.
 */
@NullMarked
package pack.openglabc;

import org.jspecify.annotations.NullMarked;
