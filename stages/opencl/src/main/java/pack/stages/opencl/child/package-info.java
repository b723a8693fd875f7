/**
 * The programs that the stage runs in child JVMs, where a driver may be loaded, and what they share
 * with it. Nothing here uses the rest of pack, so that a child starts quickly.
 */
@NullMarked
package pack.stages.opencl.child;

import org.jspecify.annotations.NullMarked;
