/**
 * The workspace's files: their names, patterns over them, their status and their removal. A file is
 * named by its key: its normalized path, relative to the root if it is beneath it.
 */
@NullMarked
package pack.app.disk;

import org.jspecify.annotations.NullMarked;
