package pack.stages.git;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import pack.api.Work;
import pack.stages.git.remote.Network;
import pack.stages.git.remote.Remote;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/** Brings one submodule to its commit. */
record Update(Submodule submodule, Mode mode, Network network, Work work) {
  /**
   * A successful update.
   *
   * @param movement the old commit, the new one and how many came in
   */
  record Done(String movement, List<String> notes) {}

  Done run() throws IOException, InterruptedException {
    Origin origin = Origin.of(network.git(), submodule);
    if (!Clone.isNeeded(submodule)) {
      return update(Location.of(submodule.folder()), origin, false);
    }
    try (Clone clone = Clone.begin(network.git(), submodule)) {
      // Before it is opened, since includeIf may go by the remote.
      origin.tell(clone.location());
      Done done = update(clone.location(), origin, true);
      clone.finish();
      return done;
    }
  }

  private Done update(Location location, Origin origin, boolean first)
      throws IOException, InterruptedException {
    Claim.settle(location);
    try (Repo repo = network.git().open(location)) {
      Optional<Id> old = first ? Optional.empty() : repo.head();
      var remote = new Remote(repo, origin.url(), submodule.parent(), network);
      var files = new WorkTree(repo, remote.supplied(), work);
      if (files.resume()) {
        progress("finished the update that was cut short");
      }
      if (network.git().ignoresConditions(repo)) {
        progress(
            "the includeIf sections of git's configuration are not read. Install git to have them count.");
      }
      Target target = new Targets(repo, submodule, remote).choose(mode);
      origin.tell(location);
      origin.register(submodule);
      List<String> notes = files.moveTo(target);
      return new Done(new History(repo).describe(old, target.commit()), notes);
    }
  }

  private void progress(String text) {
    network.progress().accept(submodule.shown() + ": " + text);
  }
}
