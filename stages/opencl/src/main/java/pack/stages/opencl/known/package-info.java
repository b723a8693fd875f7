/**
 * The lists of known failures, flakes and skips, in the format of Mesa's deqp-runner: reading them,
 * asking them about a test, and bringing them up to date.
 */
@NullMarked
package pack.stages.opencl.known;

import org.jspecify.annotations.NullMarked;
