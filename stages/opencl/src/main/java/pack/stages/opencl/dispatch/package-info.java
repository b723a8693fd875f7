/**
 * Turns an instance's settings into tasks, tests by platforms, and concludes from their results.
 */
@NullMarked
package pack.stages.opencl.dispatch;

import org.jspecify.annotations.NullMarked;
