/**
 * What a command may read and write under {@code --sandbox}, and what to tell the user when it was
 * refused. The host enforces it.
 */
@NullMarked
package pack.app.sandbox;

import org.jspecify.annotations.NullMarked;
