/**
 * What pack remembers between runs, in {@code .pack/}: each task's record and the hashes of files.
 * All of it is a cache. Whatever is damaged is dropped, and the work is done again.
 */
@NullMarked
package pack.app.state;

import org.jspecify.annotations.NullMarked;
