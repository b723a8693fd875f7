/**
 * {@code pack api-diff}: what changed between two registries, models, jars or releases, and which
 * of it breaks a program that was written against the older one. The release notes and the summary
 * of a failed run show the same comparison.
 */
@NullMarked
package pack.stages.bindings.diff;

import org.jspecify.annotations.NullMarked;
