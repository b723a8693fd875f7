/**
 * Reads the AsciiDoc of the OpenCL specification. A full processor would need the files that
 * Khronos's own build generates, so this one knows the subset that the specification uses, and the
 * naming rules of its generated attributes. A module's description files use the same subset.
 */
@NullMarked
package pack.stages.bindings.descriptions.asciidoc;

import org.jspecify.annotations.NullMarked;
