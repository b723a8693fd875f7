/** Runs probes and tests as child processes: through a launcher, with a deadline, into files. */
@NullMarked
package pack.stages.opencl.process;

import org.jspecify.annotations.NullMarked;
