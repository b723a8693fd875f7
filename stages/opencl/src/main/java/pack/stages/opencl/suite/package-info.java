/** The tests of an instance, as found and built: programs, commands, CTest's tests and JUnit's. */
@NullMarked
package pack.stages.opencl.suite;

import org.jspecify.annotations.NullMarked;
