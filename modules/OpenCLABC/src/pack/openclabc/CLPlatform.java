package pack.openclabc;

import java.util.HashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.Platform;

/** An installed OpenCL driver. It needs no closing. */
public final class CLPlatform {
  final Driver driver;
  private final Platform platform;

  CLPlatform(Platform platform) {
    this.platform = platform;
    driver = Driver.of(platform);
  }

  /** {@return the platforms of this machine, which may be none} */
  public static List<CLPlatform> all() {
    return Platform.all().stream().map(CLPlatform::new).toList();
  }

  /** {@return all its devices, which may be none} */
  public List<CLDevice> devices() {
    return devices(DeviceType.ALL);
  }

  /**
   * {@return its devices of a type, which may be none}
   *
   * @param type such as {@code DeviceType.GPU}
   */
  public List<CLDevice> devices(DeviceType type) {
    return platform.devices(type).stream().map(device -> new CLDevice(this, device)).toList();
  }

  /** {@return the platform in the typed bindings} */
  public Platform handle() {
    return platform;
  }

  // pack:hole getters Platform handle()

  /** {@return every property that the driver reports, sorted by its C name} */
  public SequencedMap<String, Object> properties() {
    var properties = new HashMap<String, Supplier<Object>>();
    // pack:hole suppliers Platform handle()
    return Queries.read(properties);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CLPlatform that && platform.equals(that.platform);
  }

  @Override
  public int hashCode() {
    return platform.hashCode();
  }

  @Override
  public String toString() {
    return "CLPlatform[" + platform.name() + "]";
  }
}
