package pack.stages.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import pack.api.Checkup.Finding;
import pack.api.Checkup.Level;
import pack.api.PackException;
import pack.api.Workspace;

/** Looks at the submodules of one stage, without the network and without changing them. */
record Inspection(Workspace.Configured<PullSettings> stage, Map<String, String> environment) {
  List<Finding> findings() {
    var findings = new ArrayList<Finding>();
    try {
      var project = new Superproject(stage.settings(), stage.instance().folders(), environment);
      inspect(project.submodules(), project, findings);
    } catch (PackException | IOException e) {
      findings.add(new Finding(Level.PROBLEM, "submodules", Failures.explain(e)));
    }
    return findings.isEmpty()
        ? List.of(new Finding(Level.NOTE, "submodules", "there are no git submodules here"))
        : findings;
  }

  private void inspect(Gitmodules declared, Superproject project, List<Finding> findings) {
    declared.warnings().forEach(text -> findings.add(new Finding(Level.NOTE, "submodules", text)));
    for (Submodule submodule : declared.submodules()) {
      try {
        if (Clone.isNeeded(submodule)) {
          findings.add(notCheckedOut(submodule));
        } else {
          findings.add(state(submodule, project.mode(submodule)));
          inspect(
              Gitmodules.read(submodule.folder(), stage.instance().folders()), project, findings);
        }
      } catch (PackException | IOException e) {
        findings.add(new Finding(Level.PROBLEM, submodule.shown(), Failures.explain(e)));
      }
    }
  }

  private Finding state(Submodule submodule, Mode mode) throws IOException {
    try (Repository repository = Repositories.open(submodule.folder())) {
      Repositories.requireUnlocked(repository, "index", "HEAD", "config", "shallow");
      Optional<ObjectId> head = Repositories.head(repository);
      if (head.isEmpty() || !repository.getIndexFile().exists()) {
        return notCheckedOut(submodule);
      }
      String at = "at " + History.abbreviate(head.orElseThrow());
      if (head.orElseThrow().equals(submodule.pin())) {
        return new Finding(Level.OK, submodule.shown(), at + ", its pinned commit");
      }
      return mode instanceof Mode.Pinned
          ? new Finding(
              Level.NOTE,
              submodule.shown(),
              at + " but pinned to " + History.abbreviate(submodule.pin()) + remedy())
          : new Finding(Level.OK, submodule.shown(), at + ", following a branch");
    }
  }

  private Finding notCheckedOut(Submodule submodule) {
    return new Finding(Level.NOTE, submodule.shown(), "not checked out" + remedy());
  }

  private String remedy() {
    return "; pack --stages " + stage.instance().stage() + " updates it";
  }
}
