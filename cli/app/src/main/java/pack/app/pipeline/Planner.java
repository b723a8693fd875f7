package pack.app.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Optional;
import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.PackModule;
import pack.api.Product;
import pack.api.Stage;
import pack.app.disk.Layout;
import pack.app.plugin.Plugins;
import pack.app.plugin.StageType;

/** Asks the stage types for their products, and then for their steps. */
public final class Planner {
  private final Outline outline;
  private final Layout layout;
  private final Plugins plugins;
  private final Blame blame;
  private final Products products;
  private final Names<PackModule> modules = new Names<>();
  private int tasks;

  public Planner(Outline outline, Layout layout, Plugins plugins, Blame blame) {
    this.outline = outline;
    this.layout = layout;
    this.plugins = plugins;
    this.blame = blame;
    products = new Products(outline, layout.folders());
    for (PackModule module : outline.modules()) {
      modules.add(module.name(), module);
    }
  }

  /** The pipeline of the file with this name. */
  public Pipeline plan(String name) {
    for (Outline.Entry entry : outline.stages()) {
      for (Outline.Member member : entry.members()) {
        if (member.eachFile().isEmpty()) {
          addProducts(type(entry).stage(), instance(entry, member), member);
        }
      }
    }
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
        products.finder(entry));
  }

  private <S extends Record> void addProducts(
      Stage<S> stage, Instance instance, Outline.Member member) {
    try {
      for (Product.Made made :
          stage.products(stage.settings().cast(member.settings().value()), instance)) {
        products.add(instance.stage(), made);
      }
    } catch (BadSetting | InvalidPathException e) {
      throw blame.on(member.settings(), instance, member.place(), e);
    }
  }

  private StageDef stage(int number, Outline.Entry entry) {
    var units = new ArrayList<Unit<?>>();
    var names = new Names<Unit<?>>();
    for (Outline.Member member : entry.members()) {
      Unit<?> unit =
          Unit.plan(
              type(entry).stage(),
              member.settings(),
              instance(entry, member),
              member.place(),
              member.eachFile(),
              blame);
      units.add(unit);
      if (!member.name().isEmpty()) {
        names.add(member.name(), unit);
      }
      tasks += Math.max(1, unit.steps().size());
      Loader.checkCount(tasks, entry.place(), blame);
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
