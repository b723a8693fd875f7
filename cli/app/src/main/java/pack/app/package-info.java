/** The entry point. Everything else is in the packages beneath, which form no cycle. */
@NullMarked
package pack.app;

import org.jspecify.annotations.NullMarked;
