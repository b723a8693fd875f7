/** Finds the stage types and other services, in pack's own jars and in the pipeline's plugins. */
@NullMarked
package pack.app.plugin;

import org.jspecify.annotations.NullMarked;
