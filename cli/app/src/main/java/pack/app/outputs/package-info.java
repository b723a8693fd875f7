/**
 * Every removal and replacement of a task's output: around a run of the task, once no task declares
 * it, and for {@code pack clean}. A declared output may be a typing mistake, so all of them ask one
 * guard first.
 */
@NullMarked
package pack.app.outputs;

import org.jspecify.annotations.NullMarked;
