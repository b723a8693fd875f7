/** How other test harnesses list their tests, run some of them, and say how they ended. */
@NullMarked
package pack.stages.opencl.format;

import org.jspecify.annotations.NullMarked;
