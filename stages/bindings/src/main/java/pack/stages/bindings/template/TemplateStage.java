package pack.stages.bindings.template;

import java.util.List;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.PackModule;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;

/** The {@code template} stage type. */
public final class TemplateStage implements Stage<TemplateSettings> {
  @Override
  public String type() {
    return "template";
  }

  @Override
  public Class<TemplateSettings> settings() {
    return TemplateSettings.class;
  }

  @Override
  public List<Step> plan(TemplateSettings settings, Instance instance) {
    String name = instance.name().isEmpty() ? instance.stage() : instance.name();
    var own = new ModuleFiles(name, instance.folders());
    List<ModuleFiles> used =
        instance.module().map(PackModule::uses).orElse(List.of()).stream()
            .map(other -> new ModuleFiles(other, instance.folders()))
            .toList();
    Output output = Output.folder("out/generated/" + name);
    Task.Builder task = Task.unnamed().writes(output).writes(own.getters()).reads(own.inputs());
    used.forEach(other -> task.reads(other.gettersInput()));
    return List.of(
        task.does(work -> {
          new Template(settings, own, used, work).writeTo(work.output(output));
          return Outcome.success();
        }));
  }
}
