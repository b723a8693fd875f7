/**
 * What is particular to Linux: starting processes in sessions of their own, ending them whatever
 * happens to pack, and swapping two folders in one step.
 */
@NullMarked
package pack.app.host.linux;

import org.jspecify.annotations.NullMarked;
