/**
 * Spares a run the work that the one before it has done: reading a pipeline file that has not
 * changed, checking a task whose files have not, and planning when there is nothing to do. Nothing
 * here decides that a task is up to date. It only finds that all on which an ordinary run decided
 * so is still the same.
 */
@NullMarked
package pack.app.shortcut;

import org.jspecify.annotations.NullMarked;
