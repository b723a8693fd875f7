/**
 * The {@code opencl-test} stage, which runs each test on every OpenCL platform, and {@code pack
 * platforms}. No driver is ever loaded into pack's own process.
 */
@NullMarked
package pack.stages.opencl;

import org.jspecify.annotations.NullMarked;
