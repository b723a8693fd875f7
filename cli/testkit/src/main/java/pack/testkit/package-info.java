/**
 * Runs pipelines in a test's own JVM. A {@link pack.testkit.Project} is a folder to write files
 * into, and each run of pack there gives a {@link pack.testkit.Result}. The kit works with any test
 * framework, since its checks throw {@code AssertionError}.
 */
@NullMarked
package pack.testkit;

import org.jspecify.annotations.NullMarked;
