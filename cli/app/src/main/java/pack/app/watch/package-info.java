/**
 * Waits between the runs of {@code pack watch} until an input has changed. An event of the file
 * system is only a hint to look: the status of the files decides, so an event that is lost in an
 * overflow, or that pack's own outputs cause, makes no difference.
 */
@NullMarked
package pack.app.watch;

import org.jspecify.annotations.NullMarked;
