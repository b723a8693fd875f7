package pack.openclabc;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;

/** A GPU, CPU or accelerator of a platform. Only a {@link CLSubDevice} needs closing. */
public sealed class CLDevice permits CLSubDevice {
  final Device device;
  final Lifetime lifetime;
  private final CLPlatform platform;
  private final String label;

  CLDevice(CLPlatform platform, Device device) {
    this(platform, device, device.name());
  }

  /** For a part of a device. It asks the driver nothing, so it cannot fail and lose the handle. */
  CLDevice(CLDevice whole, Device part) {
    this(whole.platform, part, whole.label);
  }

  private CLDevice(CLPlatform platform, Device device, String label) {
    this.platform = platform;
    this.device = device;
    this.label = label;
    lifetime = new Lifetime(this, () -> platform.driver.run(device::close));
  }

  /**
   * {@return the first available GPU of any platform, or else the first available device} In a test
   * it is the device under test, as for {@link Device#preferred}.
   *
   * @throws IllegalStateException if there is none
   */
  public static CLDevice getDefault() {
    if (System.getenv("PACK_PLATFORM_INDEX") != null) {
      Device chosen = Device.preferred();
      return new CLDevice(new CLPlatform(chosen.platform()), chosen);
    }
    List<CLPlatform> platforms = CLPlatform.all();
    return Stream.of(DeviceType.GPU, DeviceType.ALL)
        .flatMap(type -> platforms.stream().flatMap(platform -> platform.devices(type).stream()))
        .filter(candidate -> candidate.device.available())
        .findFirst()
        .orElseThrow(() ->
            new IllegalStateException(
                platforms.isEmpty()
                    ? "No OpenCL platform is installed: install a driver, such as PoCL"
                    : "There is no OpenCL device on " + platforms));
  }

  /** {@return its platform} */
  public final CLPlatform platform() {
    return platform;
  }

  /**
   * Splits this device into as many parts of one size as it holds.
   *
   * @param computeUnits the size of each part
   * @return the parts, each of which the caller closes
   * @throws UnsupportedOperationException if this device cannot be split
   */
  public final List<CLSubDevice> splitEqually(int computeUnits) {
    return split(() -> device.partitionEqually(computeUnits), computeUnits);
  }

  /**
   * Splits parts of given sizes off this device.
   *
   * @param computeUnits the size of each part
   * @return the parts, each of which the caller closes
   * @throws UnsupportedOperationException if this device cannot be split
   */
  public final List<CLSubDevice> splitByCounts(int... computeUnits) {
    return split(() -> device.partitionByCounts(computeUnits), computeUnits);
  }

  /** {@return whether this device can be split into sub-devices} */
  public final boolean canSplit() {
    return Queries.answer(() -> query(Device::partitionMaxSubDevices) > 1).orElse(false);
  }

  /** {@return the device in the typed bindings, which stays this object's to close} */
  public final Device handle() {
    lifetime.checkOpen();
    return device;
  }

  // pack:hole getters Device query except=platform,parentDevice

  /** {@return every property that the driver reports, sorted by its C name} */
  public final SequencedMap<String, Object> properties() {
    var properties = new HashMap<String, Supplier<Object>>();
    // pack:hole suppliers Device query except=platform,parentDevice
    return lifetime.during(() -> Queries.read(properties));
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof CLDevice that && device.equals(that.device);
  }

  @Override
  public final int hashCode() {
    return device.hashCode();
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName() + "[" + label + "]";
  }

  private <T> T query(Function<Device, T> getter) {
    return lifetime.during(() -> getter.apply(device));
  }

  private List<CLSubDevice> split(Supplier<List<Device>> partition, int... sizes) {
    // Some drivers crash when asked for what they cannot do.
    if (!canSplit()) {
      throw new UnsupportedOperationException(this + " cannot be split");
    }
    int units = query(Device::maxComputeUnits);
    if (IntStream.of(sizes).min().orElse(0) < 1
        || IntStream.of(sizes).asLongStream().sum() > units) {
      throw new IllegalArgumentException(
          this + " has " + units + " compute units, so no parts of " + Arrays.toString(sizes));
    }
    return lifetime.during(() -> platform.driver.call(partition)).stream()
        .map(part -> new CLSubDevice(this, part))
        .toList();
  }
}
