package pack.stages.bindings.template;

import java.util.List;
import java.util.stream.Stream;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.PackModule;
import pack.api.Product;
import pack.api.Step;
import pack.api.Task;
import pack.support.CachedStage;

/** The {@code template} stage type. */
public final class TemplateStage extends CachedStage<TemplateSettings> {
  /** What Template leaves for the holes of the modules that use this one. */
  private static final Product GETTERS = new Product("getters", "out/getters/%s.tsv");

  public TemplateStage() {
    super("template", TemplateSettings.class);
  }

  @Override
  public List<Product.Made> products(TemplateSettings settings, Instance instance) {
    String name = nameOf(instance);
    return Stream.of(Product.GENERATED, GETTERS)
        .map(made -> made.at(name, made.usualPath(name)))
        .toList();
  }

  @Override
  public List<Step> plan(TemplateSettings settings, Instance instance) {
    String name = nameOf(instance);
    var own = new ModuleFiles(name, instance.product(Product.MODEL, name), instance.folders());
    List<Input> usedGetters =
        instance.module().map(PackModule::uses).orElse(List.of()).stream()
            .map(other -> Input.of(instance.product(GETTERS, other)).ifPresent())
            .toList();
    Output sources = Output.folder(Product.GENERATED.usualPath(name));
    Output getters = Output.file(GETTERS.usualPath(name));
    Task.Builder task =
        Task.unnamed().writes(sources).writes(getters).reads(own.inputs()).reads(usedGetters);
    return List.of(
        task.does(work -> {
          new Template(settings, own, usedGetters, work)
              .writeTo(work.output(sources), work.output(getters));
          return Outcome.success();
        }));
  }
}
