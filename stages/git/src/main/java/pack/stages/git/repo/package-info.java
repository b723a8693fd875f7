/**
 * One repository, whatever its format. JGit does the work wherever it can; a repository that is
 * beyond it is handed to the git program, which made it. Both stand behind {@link
 * pack.stages.git.repo.Repo}, so the rules that protect people's work are written once, above it.
 */
@NullMarked
package pack.stages.git.repo;

import org.jspecify.annotations.NullMarked;
