package pack.stages.git;

import java.util.List;
import pack.api.Instance;
import pack.api.Resource;
import pack.api.SettingOption;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;

/** Brings submodules to the commits that they should be at. */
public final class PullStage implements Stage<PullSettings> {
  @Override
  public String type() {
    return "git-submodules";
  }

  @Override
  public Class<PullSettings> settings() {
    return PullSettings.class;
  }

  /** Submodules hold people's work, so they are no outputs: {@code pack clean} removes those. */
  @Override
  public List<Step> plan(PullSettings settings, Instance instance) {
    return List.of(
        Task.unnamed()
            .alwaysRuns("only git knows the state of the submodules")
            .holds(new Resource("git submodules", 1))
            .does(work -> new Pull(settings, instance.folders(), System.getenv(), work).run()));
  }

  @Override
  public List<SettingOption> options() {
    return List.of(
        new SettingOption(
            "--latest", "latest", "", "Pull the tip of each submodule's branch, not its pin."));
  }
}
