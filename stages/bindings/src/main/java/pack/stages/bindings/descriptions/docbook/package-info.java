/**
 * Reads the DocBook of the OpenGL reference pages. Entities and includes come from the files beside
 * a page, and from nowhere else.
 */
@NullMarked
package pack.stages.bindings.descriptions.docbook;

import org.jspecify.annotations.NullMarked;
