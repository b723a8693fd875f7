package pack.openclabc;

import pack.opencl.typed.Device;

/** Some of the compute units of a device, from {@link CLDevice#splitEqually}. */
public final class CLSubDevice extends CLDevice implements AutoCloseable {
  private final CLDevice parent;

  CLSubDevice(CLDevice parent, Device device) {
    super(parent, device);
    this.parent = parent;
  }

  /** {@return the device that it is a part of} */
  public CLDevice parent() {
    return parent;
  }

  /** Releases it once the contexts that have it are closed. Closing twice does nothing. */
  @Override
  public void close() {
    lifetime.close();
  }
}
