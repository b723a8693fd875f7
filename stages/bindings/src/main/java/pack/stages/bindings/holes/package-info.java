/** Fills the lines {@code // pack:hole NAME ...} of a module's hand-written sources. */
@NullMarked
package pack.stages.bindings.holes;

import org.jspecify.annotations.NullMarked;
