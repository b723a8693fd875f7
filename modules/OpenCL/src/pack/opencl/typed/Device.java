package pack.opencl.typed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pack.opencl.CL;

/** A device. A platform's own are borrowed; only a sub-device needs closing. */
public class Device extends Handle implements AutoCloseable {
  // pack:hole members Device

  /** The devices of every platform. */
  public static List<Device> all() {
    var devices = new ArrayList<Device>();
    for (Platform platform : Platform.all()) {
      devices.addAll(platform.devices(DeviceType.ALL));
    }
    return List.copyOf(devices);
  }

  /**
   * The first GPU, or else the first device of any type.
   *
   * @throws IllegalStateException if there is none
   */
  public static Device preferred() {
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

  /** Whether it has an extension, such as {@code cl_khr_fp64}. */
  public boolean hasExtension(String name) {
    return Arrays.asList(extensions().split(" ")).contains(name);
  }

  /** Splits it into as many sub-devices of this many compute units as it has room for. */
  public List<Device> partitionEqually(int computeUnits) {
    return partition(CL.CL_DEVICE_PARTITION_EQUALLY, computeUnits);
  }

  /** Makes a sub-device of each of these numbers of compute units. */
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

  /** Splits it into sub-devices whose compute units share a cache or a NUMA node. */
  public List<Device> partitionByAffinityDomain(AffinityDomain domain) {
    return partition(CL.CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, domain.value());
  }
}
