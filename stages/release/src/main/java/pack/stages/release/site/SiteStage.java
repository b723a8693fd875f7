package pack.stages.release.site;

import java.util.ArrayList;
import java.util.List;
import pack.api.Fanout;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.Stage;
import pack.api.Step;
import pack.stages.release.Published;

/** Plans the tasks that write out/site. */
public final class SiteStage implements Stage<SiteSettings> {
  @Override
  public String type() {
    return "site";
  }

  @Override
  public Class<SiteSettings> settings() {
    return SiteSettings.class;
  }

  /** A fanout owns the whole folder, so a module that is no longer listed leaves the site. */
  @Override
  public List<Step> plan(SiteSettings settings, Instance instance) {
    List<Published> modules = Published.select(settings.modules(), instance);
    var inputs = new ArrayList<Input>();
    for (Published module : modules) {
      inputs.add(Input.of(module.sources()));
      for (String used : module.module().uses()) {
        inputs.add(Input.of(Published.jarOf(used)));
      }
      inputs.add(Input.of(module.guide()).ifPresent());
    }
    return List.of(
        new Fanout(
            "",
            inputs,
            List.of(Output.folder(Published.SITE.toString())),
            _ -> {
              var steps = new ArrayList<Step>();
              for (Published module : modules) {
                steps.add(new Javadoc(module, modules, instance.folders()).task());
              }
              String title = settings.title().orElse("Reference");
              steps.add(new Guides(title, modules, instance.folders()).task());
              return Fanout.Expansion.of(steps);
            }));
  }
}
