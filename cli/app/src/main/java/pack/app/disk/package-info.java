/**
 * The workspace's files: their names, patterns over them, and where their links lead. A file is
 * named by its key: its path with forward slashes, relative to the root if it is beneath it.
 */
@NullMarked
package pack.app.disk;

import org.jspecify.annotations.NullMarked;
