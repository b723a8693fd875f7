package pack.openclabc;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A queue whose result is given at each invocation. It lets one queue serve many inputs: pass it to
 * a kernel, write it to an array, or convert it like any other result.
 *
 * @param <T> the type of the value
 */
public final class Parameter<T extends @Nullable Object> extends CLQueue<T> {
  private Parameter(Step.Input input) {
    super(input);
  }

  /**
   * {@return a parameter that every invocation must give a value}
   *
   * @param <T> the type of the value
   * @param name for messages; two parameters of one name are still two
   */
  public static <T extends @Nullable Object> Parameter<T> of(String name) {
    return new Parameter<>(new Step.Input(requireNonNull(name), null));
  }

  /**
   * {@return a parameter with a default}
   *
   * @param <T> the type of the value
   * @param name for messages; two parameters of one name are still two
   * @param fallback the value in an invocation that gives none
   */
  public static <T extends @Nullable Object> Parameter<T> of(String name, T fallback) {
    return new Parameter<>(new Step.Input(requireNonNull(name), new Step.Constant(fallback)));
  }

  /** {@return the name} */
  public String name() {
    return ((Step.Input) step).name();
  }

  /**
   * {@return this parameter with a value, to pass to {@link CLQueue#invoke}}
   *
   * @param value its value in that invocation
   */
  public Binding is(T value) {
    return new Binding(this, value);
  }

  /** A parameter and its value for one invocation. */
  public static final class Binding {
    final Parameter<?> parameter;
    final @Nullable Object value;

    private Binding(Parameter<?> parameter, @Nullable Object value) {
      this.parameter = parameter;
      this.value = value;
    }
  }
}
