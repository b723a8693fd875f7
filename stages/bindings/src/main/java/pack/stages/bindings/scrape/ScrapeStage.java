package pack.stages.bindings.scrape;

import java.util.List;
import java.util.stream.Stream;
import pack.api.BadSetting;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.Product;
import pack.api.Step;
import pack.api.Task;
import pack.support.CachedStage;

/** The {@code khronos-xml} stage type. */
public final class ScrapeStage extends CachedStage<ScrapeSettings> {
  public ScrapeStage() {
    super("khronos-xml", ScrapeSettings.class);
  }

  @Override
  public List<Product.Made> products(ScrapeSettings settings, Instance instance) {
    String name = nameOf(instance);
    return List.of(Product.MODEL.at(name, Product.MODEL.usualPath(name)));
  }

  @Override
  public List<Step> plan(ScrapeSettings settings, Instance instance) {
    if (settings.registries().isEmpty()) {
      throw new BadSetting("registries", "name at least one XML file under \"registries\"");
    }
    Folders folders = instance.folders();
    var scrape = new Scrape(settings, folders);
    Output model = Output.file(Product.MODEL.usualPath(nameOf(instance)));
    Task.Builder task = Task.unnamed().writes(model);
    if (settings.baseline().isEmpty()) {
      settings.registries().forEach(file -> task.reads(Input.of(folders.resolve(file))));
    } else {
      // Which of the two sets must exist is known only once PullUpstream has had its turn.
      Stream.concat(settings.registries().stream(), settings.baseline().get().use().stream())
          .forEach(file -> task.reads(Input.of(folders.resolve(file)).ifPresent()));
      task.dependsOn("choice of baseline", scrape.vacancy());
    }
    return List.of(task.does(work -> scrape.run(work.log(), work.output(model))));
  }
}
