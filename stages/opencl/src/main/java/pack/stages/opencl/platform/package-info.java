/** Finds the OpenCL drivers, probes each in a process of its own, and decodes their answers. */
@NullMarked
package pack.stages.opencl.platform;

import org.jspecify.annotations.NullMarked;
