package pack.stages.git;

import java.util.Map;
import java.util.Optional;
import pack.stages.git.repo.Id;

/**
 * Where a submodule is to go. All its objects are in the repository, but no ref knows of it yet.
 *
 * @param branch the local branch to be on; without one HEAD is detached
 * @param fetched the refs that remember what the remotes had
 */
record Target(Id commit, Optional<String> branch, Map<String, Id> fetched) {}
