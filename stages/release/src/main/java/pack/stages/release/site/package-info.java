/**
 * The {@code site} stage type. Each module gets a task for its Javadoc; one more turns all the
 * Markdown guides into pages, with code taken from tested samples and every link checked. The site
 * has only relative links and its pages need no script, so it works from disk.
 */
@NullMarked
package pack.stages.release.site;

import org.jspecify.annotations.NullMarked;
