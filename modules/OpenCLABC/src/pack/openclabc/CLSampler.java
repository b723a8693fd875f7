package pack.openclabc;

import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.Sampler;

/** How a kernel reads an image: the argument for a {@code sampler_t}. */
public final class CLSampler implements AutoCloseable {
  final Sampler sampler;
  final Lifetime lifetime;

  private final CLContext context;
  private final String label;

  private CLSampler(CLContext context, Sampler sampler, String label) {
    this.context = context;
    this.sampler = sampler;
    this.label = label;
    lifetime = new Lifetime(this, () -> context.driver.run(sampler::close));
    context.owned.add(this, this::close);
  }

  /**
   * {@return a new sampler}
   *
   * @param context its context
   * @param normalized whether coordinates go from 0 to 1, and not in pixels
   * @param addressing what is read outside the image
   * @param filter whether pixels are mixed
   */
  public static CLSampler create(
      CLContext context, boolean normalized, AddressingMode addressing, FilterMode filter) {
    Sampler sampler = context.make(c -> c.createSampler(normalized, addressing, filter));
    return new CLSampler(
        context, sampler, (normalized ? "normalized " : "") + addressing + " " + filter);
  }

  /** {@return its context} */
  public CLContext context() {
    return context;
  }

  /** {@return the sampler in the typed bindings, which stays this object's to close} */
  public Sampler handle() {
    lifetime.checkOpen();
    return sampler;
  }

  /** Releases it. Commands that are already enqueued finish. Closing twice does nothing. */
  @Override
  public void close() {
    lifetime.close();
    context.owned.remove(this);
  }

  @Override
  public String toString() {
    return "CLSampler[" + label + "]";
  }
}
