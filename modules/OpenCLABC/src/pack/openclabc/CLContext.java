package pack.openclabc;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.QueueProperties;

/**
 * Devices that share memory and programs. It owns all that is made in it, so closing it is enough
 * to release everything. It is safe to use from several threads, as are all classes here.
 */
public final class CLContext implements AutoCloseable {
  private static @Nullable CLContext shared;

  final Driver driver;
  final long maxAllocation;
  final Staging staging = new Staging();
  final Owned owned = new Owned();

  private final Context context;
  private final List<CLDevice> devices;
  private final Lifetime lifetime = new Lifetime(this, this::release);
  private final LanePool idle = new LanePool();

  private CLContext(List<CLDevice> devices) {
    this.devices = devices;
    driver = device().platform().driver;
    List<Device> handles = devices.stream().map(device -> device.device).toList();
    maxAllocation = handles.stream().mapToLong(Device::maxMemAllocSize).reduce(0, Math::max);
    context = driver.call(() -> Context.create(handles));
  }

  /**
   * {@return a shared context on {@link CLDevice#getDefault}} It is made on first use, and again
   * after it was closed.
   */
  public static synchronized CLContext getDefault() {
    if (shared == null || shared.isClosed()) {
      shared = create();
    }
    return shared;
  }

  /**
   * {@return a new context}
   *
   * @param devices of one platform; commands go to the first unless {@link CLQueue#on} says
   *     otherwise; none means {@link CLDevice#getDefault}
   */
  public static CLContext create(CLDevice... devices) {
    return create(devices.length == 0 ? List.of(CLDevice.getDefault()) : List.of(devices));
  }

  /**
   * {@return a new context}
   *
   * @param devices at least one, of one platform; commands go to the first unless {@link
   *     CLQueue#on} says otherwise
   */
  public static CLContext create(List<? extends CLDevice> devices) {
    List<CLDevice> distinct = List.copyOf(new LinkedHashSet<>(devices));
    if (distinct.stream().map(CLDevice::platform).distinct().count() != 1) {
      throw new IllegalArgumentException("A context needs devices of one platform, not " + devices);
    }
    var held = new ArrayList<Lifetime>();
    try {
      for (CLDevice device : distinct) {
        device.lifetime.enter();
        held.add(device.lifetime);
      }
      return new CLContext(distinct);
    } catch (RuntimeException e) {
      held.forEach(Lifetime::leave);
      throw e;
    }
  }

  /** {@return the device that commands go to by default} */
  public CLDevice device() {
    return devices.getFirst();
  }

  /** {@return all its devices} */
  public List<CLDevice> devices() {
    return devices;
  }

  /** {@return the context in the typed bindings, which stays this object's to close} */
  public Context handle() {
    lifetime.checkOpen();
    return context;
  }

  // pack:hole getters Context query except=devices

  /** {@return whether it was closed} */
  public boolean isClosed() {
    return lifetime.isClosed();
  }

  /**
   * Closes it with its memory and programs. Commands that are already enqueued finish; later ones
   * fail with an {@link IllegalStateException}. Closing twice does nothing.
   */
  @Override
  public void close() {
    owned.close();
    lifetime.close();
  }

  @Override
  public String toString() {
    return "CLContext" + devices;
  }

  /** Makes a native object in this context. */
  <T> T make(Function<Context, T> factory) {
    return lifetime.during(() -> driver.call(() -> factory.apply(context)));
  }

  /** Lends a command queue. The context is not released until it is back. */
  Lane borrow(CLDevice device, boolean timed) {
    if (!devices.contains(device)) {
      throw new IllegalArgumentException(device + " is not a device of " + this);
    }
    return lifetime.during(() -> {
      Lane lane = idle.take(this, device, timed);
      if (lane == null) {
        QueueProperties properties =
            timed ? QueueProperties.PROFILING_ENABLE : QueueProperties.NONE;
        CommandQueue queue = driver.call(() -> context.createQueue(device.device, properties));
        lane = new Lane(this, device, timed, queue);
      }
      lifetime.enterAgain();
      return lane;
    });
  }

  void giveBack(Lane lane) {
    try {
      idle.put(lane);
    } finally {
      lifetime.leave();
    }
  }

  private <T> T query(Function<Context, T> getter) {
    return lifetime.during(() -> getter.apply(context));
  }

  private void release() {
    idle.clear();
    staging.clear();
    driver.run(context::close);
    devices.forEach(device -> device.lifetime.leave());
  }
}
