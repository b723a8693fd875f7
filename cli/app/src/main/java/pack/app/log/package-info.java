/**
 * Lines of text on their way out. Each step collects its own, which the console and the timed log
 * show as they come, and which LastPack.log joins in plan order once the run has ended.
 */
@NullMarked
package pack.app.log;

import org.jspecify.annotations.NullMarked;
