/**
 * The seam between the runner and the operating system. {@link pack.app.host.Host} is all that
 * differs from one system to the next, and each package below this one implements it.
 */
@NullMarked
package pack.app.host;

import org.jspecify.annotations.NullMarked;
