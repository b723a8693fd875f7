/**
 * The {@code git-submodules} stage and {@code pack try}. Each update first works out its commit
 * with fetches and in-memory merges, which change no ref and no file, and only then moves the work
 * tree. A failure therefore leaves a submodule as it was.
 */
@NullMarked
package pack.stages.git;

import org.jspecify.annotations.NullMarked;
