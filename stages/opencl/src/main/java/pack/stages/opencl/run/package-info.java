/** Runs one test on one device, and judges what it did. */
@NullMarked
package pack.stages.opencl.run;

import org.jspecify.annotations.NullMarked;
