/**
 * The plumbing that the stages and the runner share, since stages cannot see each other. It needs
 * only the JDK and the plugin interface: every jar that it listed would count as code of every
 * stage. It is not part of the plugin interface, and may change with any release.
 */
@NullMarked
package pack.support;

import org.jspecify.annotations.NullMarked;
