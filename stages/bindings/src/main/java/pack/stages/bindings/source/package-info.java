/** What both emitters need to write Java: legal names, literals, and the tree of files. */
@NullMarked
package pack.stages.bindings.source;

import org.jspecify.annotations.NullMarked;
