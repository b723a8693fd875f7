/** What is particular to Windows: Job Objects, exact command lines, and a file's identity. */
@NullMarked
package pack.app.host.windows;

import org.jspecify.annotations.NullMarked;
