/**
 * Runs a plan. The {@link pack.app.run.Scheduler} owns the states of the tasks, {@link
 * pack.app.run.Workers} take ready ones from it, and {@code Tasks} and {@code Fanouts} say what
 * running one means.
 */
@NullMarked
package pack.app.run;

import org.jspecify.annotations.NullMarked;
