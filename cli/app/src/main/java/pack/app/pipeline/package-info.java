/**
 * Reads pipeline.yaml into a {@link pack.app.pipeline.Pipeline}: vars substituted, modules ordered,
 * and every instance of every stage with its settings bound and its tasks declared.
 */
@NullMarked
package pack.app.pipeline;

import org.jspecify.annotations.NullMarked;
