package pack.api;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * A type of stage, such as {@code exec}. One object serves every instance of the type for one run.
 * It is created on every start of pack, so its constructor and static fields must be cheap.
 *
 * <p>Settings are bound from YAML to a public record. A component may be a {@code String}, a
 * number, a {@code boolean}, an enum (written in kebab case), a {@code Duration} ({@code 15s},
 * {@code 1m30s}), {@link Verbatim}, another record, or a {@code List}, {@code Map<String, ?>},
 * {@code Optional} or {@link Located} of these. An absent list, map, optional or boolean is empty
 * or false; any other component is required. See also {@link Shorthand} and {@link Doc}. An {@code
 * IllegalArgumentException} from a record's constructor is shown to the user with the place.
 */
public interface Stage<S extends Record> {
  /** The name that {@code type:} selects. */
  String type();

  Class<S> settings();

  /**
   * Declares the steps of one instance, without looking at the disk.
   *
   * @throws BadSetting if the settings do not fit together
   */
  List<Step> plan(S settings, Instance instance);

  /**
   * Names what an instance makes for modules. All stages are asked before any is planned, so this
   * cannot itself ask for a product.
   */
  default List<Product.Made> products(S settings, Instance instance) {
    return List.of();
  }

  /**
   * Names that the type fills in itself, later. <code>${name}</code> stays in its settings as it is
   * written, unless the pipeline has a var of that name.
   */
  default Set<String> placeholders() {
    return Set.of();
  }

  /** How the tasks of an instance are cached. One that has no inputs, or always runs, never is. */
  default Caching caching(S settings) {
    return Caching.NONE;
  }

  /**
   * Gets slow work out of the way while earlier stages run, such as asking the machine what it has.
   * Called when a run starts, on a thread of its own, with the selected instances that have a
   * {@link Fanout}. Nothing waits for it, and what it throws or logs is dropped, so the fanout must
   * be able to do the work itself. See {@link Work#followsTasks}.
   */
  default void prepare(List<Workspace.Configured<S>> instances, Work work)
      throws IOException, InterruptedException {}

  /** Command-line options that set a setting in every instance of this type. */
  default List<SettingOption> options() {
    return List.of();
  }

  /**
   * Judges what no single instance can, such as a filter that matched in none of them. Called once
   * all the selected instances of this type have succeeded, and before what needs them runs.
   *
   * @throws PackException to fail their stages
   */
  default void review(List<Finished<S>> instances) {}

  /** An instance that has run, with every test result that its steps gave. */
  record Finished<S extends Record>(S settings, Instance instance, List<TestResult> tests) {}
}
