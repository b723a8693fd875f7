package pack.stages.release.site;

import java.util.ArrayList;
import java.util.List;
import pack.api.Fanout;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.Step;
import pack.stages.release.Published;
import pack.support.CachedStage;
import pack.support.Slashes;

/** Plans the tasks that write out/site. */
public final class SiteStage extends CachedStage<SiteSettings> {
  public SiteStage() {
    super("site", SiteSettings.class);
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

    List<Output> site = List.of(Output.folder(Slashes.of(Published.SITE)));
    return List.of(new Fanout("", inputs, site, _ -> tasks(settings, modules, instance.folders())));
  }

  private static Fanout.Expansion tasks(
      SiteSettings settings, List<Published> modules, Folders folders) {
    var tasks = new ArrayList<Step>();
    modules.forEach(module -> tasks.add(new Javadoc(module, modules, folders).task()));
    tasks.add(new Guides(settings.title().orElse("Reference"), modules, folders).task());
    return Fanout.Expansion.of(tasks);
  }
}
