/**
 * Orders the declared tasks into a graph, and picks from it what a selection asks for. Of the disk
 * it asks only where links lead, but for the files of an {@code eachFile} once its turn has come.
 */
@NullMarked
package pack.app.plan;

import org.jspecify.annotations.NullMarked;
