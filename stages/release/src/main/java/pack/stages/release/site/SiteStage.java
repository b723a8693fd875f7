package pack.stages.release.site;

import java.util.ArrayList;
import java.util.List;
import pack.api.Caching;
import pack.api.Fanout;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.Stage;
import pack.api.Step;
import pack.stages.release.Published;
import pack.support.Slashes;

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

  @Override
  public Caching caching(SiteSettings settings) {
    return Caching.SHARED;
  }

  /** The stage owns the whole folder, so a module that is no longer listed leaves the site. */
  @Override
  public List<Step> plan(SiteSettings settings, Instance instance) {
    List<Published> modules = Published.select(settings.modules(), instance);
    var inputs = new ArrayList<Input>();
    for (Published module : modules) {
      module.sources().forEach(folder -> inputs.add(Input.of(folder)));
      for (String used : module.module().uses()) {
        inputs.add(Input.of(module.jarOf(used)));
      }
      inputs.add(Input.of(module.guide()).ifPresent());
    }
    return List.of(
        new Fanout(
            "",
            inputs,
            List.of(Output.folder(Slashes.of(Published.SITE))),
            _ -> {
              var tasks = new ArrayList<Step>();
              for (Published module : modules) {
                tasks.add(new Javadoc(module, modules, instance.folders()).task());
              }
              String title = settings.title().orElse("Reference");
              tasks.add(new Guides(title, modules, instance.folders()).task());
              return Fanout.Expansion.of(tasks);
            }));
  }
}
