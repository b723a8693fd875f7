/**
 * Formatted text, apart from any markup. The readers of AsciiDoc and DocBook produce it and the
 * Javadoc writer consumes it, so escaping happens in one place.
 */
@NullMarked
package pack.stages.bindings.descriptions.text;

import org.jspecify.annotations.NullMarked;
