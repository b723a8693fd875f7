/**
 * The passes between the saved model and the emitters: a module's fixers correct the registries,
 * and the stage's settings choose what of them is generated.
 */
@NullMarked
package pack.stages.bindings.select;

import org.jspecify.annotations.NullMarked;
