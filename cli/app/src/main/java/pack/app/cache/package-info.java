/**
 * Keeps what tasks gave, by the keys of what they depended on: in the workspace, and in a folder or
 * on a server that others share. Nothing that is read back is trusted before it has been checked,
 * and no trouble with a cache fails a task.
 */
@NullMarked
package pack.app.cache;

import org.jspecify.annotations.NullMarked;
