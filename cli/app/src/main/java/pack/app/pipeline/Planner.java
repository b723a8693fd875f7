package pack.app.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.PackModule;
import pack.api.Product;
import pack.api.Stage;
import pack.app.disk.Layout;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;

/** Asks the stage types for their products, and then for their tasks. */
public final class Planner {
  private final Outline outline;
  private final Layout layout;
  private final Plugins plugins;
  private final Blame blame;

  private final Names<PackModule> modules = new Names<>();

  private @Nullable Products gathered;

  public Planner(Outline outline, Layout layout, Plugins plugins, Blame blame) {
    this.outline = outline;
    this.layout = layout;
    this.plugins = plugins;
    this.blame = blame;

    for (PackModule module : outline.modules()) {
      modules.add(module.name(), module);
    }
  }

  /**
   * The pipeline of the file with this name, with every instance planned.
   *
   * @throws PackException if a stage type refuses its settings
   */
  public Pipeline plan(String name) {
    var _ = products();
    Pipeline pipeline = recall(name);
    int tasks = 0;
    for (StageDef stage : pipeline.stages()) {
      for (Unit<?> unit : stage.units()) {
        tasks += Math.max(1, unit.steps().size());
        Loader.checkCount(tasks, stage.place(), blame);
      }
    }
    return pipeline;
  }

  /** While they are being gathered, a stage type finds those of the stages before it. */
  private synchronized Products products() {
    if (gathered == null) {
      gathered = new Products(outline, layout.folders());
      for (Outline.Entry entry : outline.stages()) {
        for (Outline.Member member : entry.members()) {
          if (member.eachFile().isEmpty()) {
            addProducts(type(entry).stage(), instance(entry, member), member, gathered);
          }
        }
      }
    }
    return gathered;
  }

  /** The same pipeline, where it is known to have no fault. No stage type is asked anything yet. */
  public Pipeline recall(String name) {
    var stages = new ArrayList<StageDef>();
    var names = new Names<StageDef>();
    for (Outline.Entry entry : outline.stages()) {
      StageDef stage = stage(stages.size(), entry);
      names.add(entry.name(), stage);
      stages.add(stage);
    }
    return new Pipeline(layout, name, outline.variant(), blame, outline.modules(), stages, names);
  }

  private StageType type(Outline.Entry entry) {
    return requireNonNull(plugins.types().get(entry.type()));
  }

  private Instance instance(Outline.Entry entry, Outline.Member member) {
    return new Instance(
        entry.name(),
        member.name(),
        entry.perModule() ? modules.find(member.name()) : Optional.empty(),
        outline.modules(),
        outline.vars(),
        layout.folders(),
        (product, module, maker) -> products().find(entry, product, module, maker));
  }

  private <S extends Record> void addProducts(
      Stage<S> stage, Instance instance, Outline.Member member, Products into) {
    Settings settings = member.settings().get();
    try {
      for (Product.Made made : stage.products(stage.settings().cast(settings.value()), instance)) {
        into.add(instance.stage(), made);
      }
    } catch (BadSetting | InvalidPathException e) {
      throw blame.on(settings, instance, member.place(), e);
    }
  }

  private StageDef stage(int number, Outline.Entry entry) {
    var units = new ArrayList<Unit<?>>();
    var names = new Names<Unit<?>>();
    for (Outline.Member member : entry.members()) {
      Unit<?> unit = new Unit<>(type(entry).stage(), instance(entry, member), member, blame);
      units.add(unit);
      if (!member.name().isEmpty()) {
        names.add(member.name(), unit);
      }
    }
    return new StageDef(
        number,
        entry.name(),
        entry.place(),
        type(entry),
        entry.rules(),
        entry.perModule(),
        units,
        names);
  }
}
