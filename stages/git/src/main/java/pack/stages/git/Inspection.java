package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Checkup.Finding;
import pack.api.Checkup.Level;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/** Looks at the submodules of one stage, without the network and without changing them. */
record Inspection(Workspace.Configured<PullSettings> stage, Git git) {
  List<Finding> findings() {
    var findings = new ArrayList<Finding>();
    try {
      Superproject project = project();
      inspect(project.submodules(), project, findings);
    } catch (PackException | IOException e) {
      findings.add(new Finding(Level.PROBLEM, "submodules", Failures.explain(e)));
    }
    return findings.isEmpty()
        ? List.of(new Finding(Level.NOTE, "submodules", "there are no git submodules here"))
        : findings;
  }

  /** A sentence on each submodule that the stage would move back to its pin. */
  List<String> strays() throws IOException {
    Superproject project = project();
    var sentences = new ArrayList<String>();
    for (Submodule submodule : project.submodules().submodules()) {
      if (submodule.checkedOut()
          && !submodule.leftAlone()
          && project.mode(submodule) instanceof Mode.Pinned) {
        try (Repo repo = git.read(submodule.folder())) {
          repo.head()
              .filter(head -> !head.equals(submodule.pin()))
              .map(head ->
                  submodule.shown() + " is not at its pin: it is " + astray(submodule, head))
              .ifPresent(sentences::add);
        }
      }
    }
    return sentences;
  }

  private Superproject project() {
    return new Superproject(stage.settings(), stage.instance().folders(), git);
  }

  private void inspect(Gitmodules declared, Superproject project, List<Finding> findings) {
    declared.warnings().forEach(text -> findings.add(new Finding(Level.NOTE, "submodules", text)));
    for (Submodule submodule : declared.submodules()) {
      try {
        if (Clone.isNeeded(submodule)) {
          findings.add(notCheckedOut(submodule));
        } else {
          findings.add(state(submodule, project.mode(submodule)));
          inspect(project.nested(submodule), project, findings);
        }
      } catch (PackException | IOException e) {
        findings.add(new Finding(Level.PROBLEM, submodule.shown(), Failures.explain(e)));
      }
    }
  }

  private Finding state(Submodule submodule, Mode mode) throws IOException {
    String shown = submodule.shown();
    try (Repo repo = git.open(submodule.folder())) {
      Location location = repo.location();
      if (Claim.exists(location) || Move.unfinished(location).isPresent()) {
        return new Finding(
            Level.NOTE, shown, "an update is under way, or was cut short" + remedy("finishes"));
      }
      Claim.requireUnlocked(
          List.of(
              location.index(),
              location.gitDir().resolve("HEAD"),
              location.config(),
              location.shallow()));
      Optional<Id> head = repo.head();
      if (head.isEmpty() || !Files.exists(location.index())) {
        return notCheckedOut(submodule);
      }
      Optional<String> damage = repo.damage();
      if (damage.isPresent()) {
        return new Finding(
            Level.PROBLEM,
            shown,
            "the repository is damaged: %s%s if it is a shallow clone that has lost its boundary. Otherwise run git fetch --refetch in it."
                .formatted(damage.get(), remedy("mends")));
      }
      String at = "at " + head.get().brief();
      if (head.get().equals(submodule.pin())) {
        return new Finding(Level.OK, shown, at + ", its pinned commit");
      }
      return mode instanceof Mode.Pinned
          ? new Finding(Level.NOTE, shown, astray(submodule, head.get()))
          : new Finding(Level.OK, shown, at + ", following a branch");
    }
  }

  private String astray(Submodule submodule, Id head) {
    return "at " + head.brief() + " but pinned to " + submodule.pin().brief() + remedy("updates");
  }

  private Finding notCheckedOut(Submodule submodule) {
    return new Finding(Level.NOTE, submodule.shown(), "not checked out" + remedy("updates"));
  }

  private String remedy(String verb) {
    return "; pack --stages " + stage.instance().stage() + " " + verb + " it";
  }
}
