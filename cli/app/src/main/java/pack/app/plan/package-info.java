/**
 * Orders the declared steps into a graph, and picks from it what a selection asks for. Nothing here
 * looks at the disk.
 */
@NullMarked
package pack.app.plan;

import org.jspecify.annotations.NullMarked;
