package pack.stages.git;

import java.io.IOException;
import java.util.List;
import pack.api.Checkup;
import pack.api.Workspace;
import pack.stages.git.repo.Git;

/** What {@code pack doctor} says of the submodules. */
public final class SubmoduleCheckup implements Checkup {
  @Override
  public List<Finding> check(Workspace workspace) throws IOException {
    return workspace.instances(PullSettings.class).stream()
        .flatMap(stage ->
            new Inspection(stage, new Git(System.getenv(), workspace.processes()))
                .findings().stream())
        .distinct()
        .toList();
  }
}
