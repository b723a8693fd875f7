/**
 * {@code pack api-diff}: what changed between two registries or saved models, and which of it
 * breaks a program that was written against the older one.
 */
@NullMarked
package pack.stages.bindings.diff;

import org.jspecify.annotations.NullMarked;
