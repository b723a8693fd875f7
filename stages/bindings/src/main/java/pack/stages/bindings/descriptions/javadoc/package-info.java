/** Finds the public declarations of Java sources, and writes descriptions into their comments. */
@NullMarked
package pack.stages.bindings.descriptions.javadoc;

import org.jspecify.annotations.NullMarked;
