/** What a test is expected to do, the patterns that say so, and the files that hold them. */
@NullMarked
package pack.stages.opencl.expect;

import org.jspecify.annotations.NullMarked;
