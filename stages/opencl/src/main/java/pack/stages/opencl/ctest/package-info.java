/** The tests of a CMake build, with their properties read as CTest reads them. */
@NullMarked
package pack.stages.opencl.ctest;

import org.jspecify.annotations.NullMarked;
