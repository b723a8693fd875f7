/**
 * Emits the typed layer from the raw API and a module's {@code typed.yaml}. A typed method is a
 * {@code Signature}, which says what fills each parameter of a command. Signatures come from the
 * table's lines, from its queries, or from what the registry says about lengths and groups, and one
 * emitter turns them all into Java. Nothing here names OpenCL or OpenGL.
 */
@NullMarked
package pack.stages.bindings.typed;

import org.jspecify.annotations.NullMarked;
