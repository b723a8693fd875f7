package pack.api;

import java.nio.file.Path;
import java.util.List;

/**
 * A kind of thing that one stage makes for a module and another asks for, so that neither spells
 * the other's paths. See {@link Stage#products} and {@link Instance#product}.
 *
 * @param name what messages call it
 * @param pattern where it is by default; {@code %s} stands for the module
 */
public record Product(String name, String pattern) {
  public static final Product MODEL = new Product("model", "out/model/%s.json");
  public static final Product GENERATED = new Product("generated sources", "out/generated/%s");
  public static final Product SOURCES = new Product("sources", "out/src/%s");
  public static final Product JAR = new Product("jar", "out/lib/%s.jar");
  public static final Product VERDICT = new Product("verdict", "out/test/Test[%s]/verdict.json");

  /** Its default path, which is also where it is looked for if no stage names it. */
  public String usualPath(String module) {
    return pattern.replace("%s", module);
  }

  /** Says that a module's product is at a path, relative to the pipeline file. */
  public Made at(String module, String path) {
    return new Made(this, module, path);
  }

  /**
   * Says that a stage works from the product that the stages before it make, or else from its
   * default path. A later stage then gets that one, even if a third stage makes another.
   */
  public Made passedOn(String module) {
    return new Made(this, module, "");
  }

  /** A product of one module, and its path, which is empty if it is only passed on. */
  public record Made(Product product, String module, String path) {}

  /** Finds the products of a pipeline's stages, on behalf of one instance. */
  @FunctionalInterface
  public interface Finder {
    /** The absolute paths, at least one; {@code stage} is the maker's name, or empty for any. */
    List<Path> find(Product product, String module, String stage);
  }
}
