/**
 * The ScrapXML stage: reads Khronos registries, in any of their dialects, into the model. What the
 * model cannot hold is named in a note.
 */
@NullMarked
package pack.stages.bindings.scrape;

import org.jspecify.annotations.NullMarked;
