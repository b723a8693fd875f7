/**
 * Fetching: deadlines, retries, shallow history, and the ways to reach a repository. A fetch adds
 * objects and writes no ref. No message from this package holds a credential.
 */
@NullMarked
package pack.stages.git.remote;

import org.jspecify.annotations.NullMarked;
