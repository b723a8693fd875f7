package pack.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One instance of a stage. To make one in a test, start from {@link #of}: it may gain components.
 *
 * @param stage the stage's name in the pipeline
 * @param name its key under {@code each}; empty if the stage has no {@code each}
 * @param module the module of that name, if the stage's instances are modules
 * @param modules every module of the pipeline, each after those it uses
 * @param vars the pipeline's vars, with {@code --var} applied; a list's items are joined by spaces
 */
public record Instance(
    String stage,
    String name,
    Optional<PackModule> module,
    List<PackModule> modules,
    Map<String, String> vars,
    Folders folders,
    Product.Finder products) {

  /** An instance for which every product is at its default path. */
  public Instance(
      String stage,
      String name,
      Optional<PackModule> module,
      List<PackModule> modules,
      Map<String, String> vars,
      Folders folders) {
    this(stage, name, module, modules, vars, folders, new Usual(folders));
  }

  private record Usual(Folders folders) implements Product.Finder {
    @Override
    public List<Path> find(Product product, String module, String stage) {
      return List.of(folders.resolve(product.usualPath(module)));
    }
  }

  /** The only instance of a stage, in a pipeline without modules or vars. */
  public static Instance of(String stage, Folders folders) {
    return new Instance(stage, "", Optional.empty(), List.of(), Map.of(), folders);
  }

  public Instance withName(String key) {
    return new Instance(stage, key, module, modules, vars, folders, products);
  }

  /** This instance as that of one module among {@code all}. */
  public Instance withModule(PackModule own, List<PackModule> all) {
    return new Instance(stage, own.name(), Optional.of(own), all, vars, folders, products);
  }

  public Instance withVars(Map<String, String> values) {
    return new Instance(stage, name, module, modules, values, folders, products);
  }

  public Instance withProducts(Product.Finder finder) {
    return new Instance(stage, name, module, modules, vars, folders, finder);
  }

  /** {@code Stage[name]}, or {@code Stage} alone. */
  public String label() {
    return name.isEmpty() ? stage : stage + "[" + name + "]";
  }

  /**
   * Where a module's product is, as an absolute path. If several stages make it, this is the one of
   * the nearest stage that this instance comes after. Sources may be several folders: ask {@link
   * #products} for them all.
   */
  public Path product(Product product, String module) {
    return products.find(product, module, "").getFirst();
  }
}
