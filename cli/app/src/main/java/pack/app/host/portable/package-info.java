/**
 * The host that needs nothing but the JDK. The others extend it, and put native calls in the place
 * of what it does less well.
 */
@NullMarked
package pack.app.host.portable;

import org.jspecify.annotations.NullMarked;
