package pack.opencl.typed;

import java.util.Arrays;
import java.util.List;
import pack.opencl.CL;

/** One driver, with its devices. */
public final class Platform extends Handle {
  // pack:hole members Platform

  /**
   * {@return its devices of a type, which may be none}
   *
   * @param type Such as {@link DeviceType#GPU}.
   * @throws CLException if the driver reports an error
   */
  public List<Device> devices(DeviceType type) {
    try {
      return devicesOf(type);
    } catch (CLException e) {
      // NVIDIA's driver, like those from before OpenCL 1.2, does not know custom devices.
      if (!e.error().equals(ErrorCode.INVALID_DEVICE_TYPE) || !type.contains(DeviceType.CUSTOM)) {
        throw e;
      }
      DeviceType rest = type.without(DeviceType.CUSTOM);
      return rest.equals(DeviceType.NONE) ? List.of() : devicesOf(rest);
    }
  }

  /**
   * {@return whether it has an extension}
   *
   * @param name Such as {@code cl_khr_icd}.
   * @throws CLException if the driver reports an error
   */
  public boolean hasExtension(String name) {
    return Arrays.asList(extensions().split(" ")).contains(name);
  }

  /** The properties of a context, led by this platform unless they name one. */
  private long[] withPlatform(long[] properties) {
    for (int i = 0; i < properties.length; i += 2) {
      if (properties[i] == CL.CL_CONTEXT_PLATFORM) {
        return properties;
      }
    }
    long[] all = new long[properties.length + 2];
    all[0] = CL.CL_CONTEXT_PLATFORM;
    all[1] = pointer.address();
    System.arraycopy(properties, 0, all, 2, properties.length);
    return all;
  }
}
