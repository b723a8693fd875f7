/**
 * Emits the raw layer: every command, enumerant, struct and callback under its C name. {@link
 * pack.stages.bindings.raw.RawApi} settles what can be mapped and what it is called in Java; the
 * other classes each write one kind of file from it.
 */
@NullMarked
package pack.stages.bindings.raw;

import org.jspecify.annotations.NullMarked;
