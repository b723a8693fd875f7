/**
 * What is shown while a run goes on and when it ends. Each task collects its own lines, which the
 * console and the timed log show as they come.
 */
@NullMarked
package pack.app.report.console;

import org.jspecify.annotations.NullMarked;
