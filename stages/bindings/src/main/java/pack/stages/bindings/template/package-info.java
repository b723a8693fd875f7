/**
 * The Template stage: runs the passes from a saved model to Java sources, and fills the holes in a
 * module's hand-written ones.
 */
@NullMarked
package pack.stages.bindings.template;

import org.jspecify.annotations.NullMarked;
