/**
 * The Descriptions stage: copies a module's generated sources, adding Javadoc from the
 * specifications and from the module's own description files.
 */
@NullMarked
package pack.stages.bindings.descriptions;

import org.jspecify.annotations.NullMarked;
