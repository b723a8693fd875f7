/**
 * What a Khronos registry says, in one shape for OpenCL and OpenGL. ScrapXML saves a {@link
 * pack.stages.bindings.model.Model} as JSON, and the later stages read it. Text that a registry
 * does not give is empty, never null.
 */
@NullMarked
package pack.stages.bindings.model;

import org.jspecify.annotations.NullMarked;
