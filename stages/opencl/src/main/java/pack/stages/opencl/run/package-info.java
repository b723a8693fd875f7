/**
 * Runs tests in one column of the matrix. A {@link pack.stages.opencl.run.Harness} knows how to run
 * one kind of test, and a {@link pack.stages.opencl.run.Trial} adds what is the same for all kinds.
 */
@NullMarked
package pack.stages.opencl.run;

import org.jspecify.annotations.NullMarked;
