package pack.stages.git;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.git.remote.Remote;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;

/** Merges a ref into a submodule's HEAD in memory, and exports the result. */
record Trial(Workspace workspace, Map<String, String> environment) {
  /** The commit that a ref names, and how to get more of its history. */
  private record Change(Id commit, Merges.Deepener deepener) {}

  int run(String path, String ref) throws IOException, InterruptedException {
    if (!Repository.isValidRefName("refs/heads/" + ref) || ref.startsWith("-")) {
      throw new PackException("\"" + ref + "\" cannot be the name of a git ref");
    }
    workspace.lock();
    Subject subject = Subject.find(workspace, environment, path);
    String shown = subject.submodule().shown();
    try (Repo repo = subject.open()) {
      Id head = repo.head().orElseThrow(subject::notCheckedOut);
      List<Remote> remotes = subject.remotes(repo);
      Repo supplied = remotes.getLast().supplied();
      Change change = fetch(repo, subject, remotes, ref);
      Id merged =
          new Merges(supplied, change.deepener()).merge(head, change.commit(), '"' + ref + '"');
      subject.say(shown + ": " + new History(repo).describe(Optional.of(head), merged));
      var export = new Export(subject, supplied, merged, List.of(head, change.commit()));
      workspace.out().println(new StandIn(subject).write(ref, export));
      return 0;
    } catch (Merges.Conflict e) {
      subject.say(shown + ": " + e.getMessage());
      return 1;
    }
  }

  /** Looks in a fork's upstream, then in the submodule's remote, then among its own branches. */
  private static Change fetch(Repo repo, Subject subject, List<Remote> remotes, String ref)
      throws IOException, InterruptedException {
    Remote origin = remotes.getLast();
    int depth = repo.location().isShallow() ? 1 : Remote.WHAT_IS_NEW;
    for (Remote remote : remotes) {
      Optional<Id> commit = remote.fetchIfThere(ref, depth);
      if (commit.isPresent()) {
        return new Change(
            commit.orElseThrow(),
            deeper -> {
              remote.fetch(ref, deeper);
              origin.deepen(deeper);
            });
      }
    }
    Id local = repo.resolve("refs/heads/" + ref).orElseThrow(() -> subject.isNotIn(ref, remotes));
    return new Change(local, origin::deepen);
  }
}
