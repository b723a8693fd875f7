package pack.opencl.typed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pack.opencl.CL;

/** A device. A platform's own are borrowed; only a sub-device needs closing. */
public class Device extends Handle implements AutoCloseable {
  // pack:hole members Device

  /** {@return the devices of every platform} */
  public static List<Device> all() {
    var devices = new ArrayList<Device>();
    for (Platform platform : Platform.all()) {
      devices.addAll(platform.devices(DeviceType.ALL));
    }
    return List.copyOf(devices);
  }

  /**
   * {@return the first GPU, or else the first device of any type} Where the environment has {@code
   * PACK_PLATFORM_INDEX}, as that of a test has, it is the device that this and {@code
   * PACK_DEVICE_INDEX} name.
   *
   * @throws IllegalStateException if there is none
   */
  public static Device preferred() {
    if (System.getenv("PACK_PLATFORM_INDEX") != null) {
      Platform platform = chosen(Platform.all(), "PACK_PLATFORM_INDEX");
      return chosen(platform.devices(DeviceType.ALL), "PACK_DEVICE_INDEX");
    }
    List<Device> devices = all();
    if (devices.isEmpty()) {
      throw new IllegalStateException("There is no OpenCL device. Install a driver, such as PoCL.");
    }
    for (Device device : devices) {
      if (device.type().contains(DeviceType.GPU)) {
        return device;
      }
    }
    return devices.getFirst();
  }

  /**
   * {@return whether it has an extension}
   *
   * @param name Such as {@code cl_khr_fp64}.
   * @throws CLException if the driver reports an error
   */
  public boolean hasExtension(String name) {
    return Arrays.asList(extensions().split(" ")).contains(name);
  }

  /**
   * Splits it into as many sub-devices of this many compute units as it has room for.
   *
   * @param computeUnits The size of each.
   * @return the sub-devices, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public List<Device> partitionEqually(int computeUnits) {
    return partition(CL.CL_DEVICE_PARTITION_EQUALLY, computeUnits);
  }

  /**
   * Makes a sub-device of each of these numbers of compute units.
   *
   * @param computeUnits The sizes, each 1 or more.
   * @return the sub-devices, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public List<Device> partitionByCounts(int... computeUnits) {
    long[] properties = new long[computeUnits.length + 2];
    properties[0] = CL.CL_DEVICE_PARTITION_BY_COUNTS;
    for (int i = 0; i < computeUnits.length; i++) {
      if (computeUnits[i] < 1) {
        throw new IllegalArgumentException("a sub-device needs a compute unit or more");
      }
      properties[i + 1] = computeUnits[i];
    }
    return partition(properties);
  }

  /**
   * Splits it into sub-devices whose compute units share a cache or a NUMA node.
   *
   * @param domain What they share.
   * @return the sub-devices, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public List<Device> partitionByAffinityDomain(AffinityDomain domain) {
    return partition(CL.CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, domain.value());
  }

  private static <T> T chosen(List<T> all, String variable) {
    String index = System.getenv().getOrDefault(variable, "0");
    if (!index.matches("\\d{1,9}") || Integer.parseInt(index) >= all.size()) {
      throw new IllegalStateException(
          variable + " is \"" + index + "\", and there are " + all.size() + " to choose from");
    }
    return all.get(Integer.parseInt(index));
  }
}
