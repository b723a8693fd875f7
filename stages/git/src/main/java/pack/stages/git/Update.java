package pack.stages.git;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import pack.stages.git.remote.Network;

/** Brings one submodule to its commit. */
final class Update {
  private final Submodule submodule;
  private final Mode mode;
  private final Network network;

  Update(Submodule submodule, Mode mode, Network network) {
    this.submodule = submodule;
    this.mode = mode;
    this.network = network;
  }

  /**
   * A successful update.
   *
   * @param movement the old commit, the new one and how many came in
   */
  record Done(String movement, List<String> notes) {}

  Done run() throws IOException, InterruptedException {
    Origin origin = Origin.of(submodule);
    return Clone.isNeeded(submodule) ? cloned(origin) : moved(origin);
  }

  private Done cloned(Origin origin) throws IOException, InterruptedException {
    try (Clone clone = Clone.begin(submodule)) {
      Target target = choose(clone.repository(), origin);
      origin.register(submodule, clone.repository());
      List<String> notes = new WorkTree(clone.repository()).moveTo(target);
      String movement = new History(clone.repository()).describe(Optional.empty(), target.commit());
      clone.finish();
      return new Done(movement, notes);
    }
  }

  private Done moved(Origin origin) throws IOException, InterruptedException {
    try (Repository repository = Repositories.open(submodule.folder())) {
      Optional<ObjectId> old = Repositories.head(repository);
      Target target = choose(repository, origin);
      origin.register(submodule, repository);
      List<String> notes = new WorkTree(repository).moveTo(target);
      return new Done(new History(repository).describe(old, target.commit()), notes);
    }
  }

  private Target choose(Repository repository, Origin origin)
      throws IOException, InterruptedException {
    return new Targets(repository, submodule, network, origin.url()).choose(mode);
  }
}
