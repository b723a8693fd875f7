package pack.stages.git;

import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/**
 * Where a submodule is to go. All its objects are in the repository, but no ref knows of it yet.
 *
 * @param branch the local branch to be on; without one HEAD is detached
 * @param fetched the refs that remember what the remotes had
 */
record Target(ObjectId commit, Optional<String> branch, Map<String, ObjectId> fetched) {}
