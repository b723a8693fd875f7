package pack.stages.opencl.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import pack.api.TestPlatform;

/**
 * A platform that a driver offers.
 *
 * @param label its name, with a number after it if an earlier platform has the same
 * @param index its position among the platforms of its driver
 * @param problem why it cannot be used, as a phrase; or empty
 * @param libraries the path, size and time of each library that was loaded with the driver
 */
public record Platform(
    String label,
    Driver driver,
    int index,
    Answers info,
    List<Device> devices,
    String problem,
    List<String> libraries) {
  static final String NO_DEVICES = "has no devices";

  /** The starts of the names of variables that change what the known drivers do. */
  private static final List<String> VARIABLES =
      List.of(
          "POCL_",
          "RUSTICL_",
          "OCLGRIND_",
          "MESA_",
          "GALLIUM_",
          "LP_",
          "CUDA_",
          "ROCR_",
          "HSA_",
          "AMD_OCL_",
          "GPU_",
          "IGC_",
          "CL_",
          "OPENCL_LAYERS",
          "LD_LIBRARY_PATH",
          "LD_PRELOAD");

  public String name() {
    return info.name("CL_PLATFORM_NAME");
  }

  public String version() {
    return info.brief("CL_PLATFORM_VERSION");
  }

  public boolean isUsable() {
    return problem.isEmpty();
  }

  /** Whether it only lacks a device, as a vendor's driver does on another vendor's machine. */
  public boolean isIdle() {
    return problem.equals(NO_DEVICES);
  }

  public boolean isOclgrind() {
    return name().startsWith("Oclgrind");
  }

  /** What a pattern may call it: {@code pocl} finds the platform of pocl.icd. */
  public List<String> aliases() {
    return List.of(label, driver.name());
  }

  /** Text that changes when the driver, its settings or its devices do. */
  public String fingerprint() {
    var text = new StringBuilder(label + index + version() + libraries + driver.env());
    for (Device device : devices) {
      text.append(device.name()).append(device.info().text("CL_DRIVER_VERSION"));
    }
    new TreeMap<>(System.getenv())
        .forEach((name, value) -> {
          if (VARIABLES.stream().anyMatch(name::startsWith)) {
            text.append('\n').append(name).append('=').append(value);
          }
        });
    return text.toString();
  }

  /** The platform as the reports show it. */
  public TestPlatform described() {
    var details = new ArrayList<>(List.of(new TestPlatform.Detail("Driver", driver.name())));
    details.addAll(info.details());
    return new TestPlatform(
        label,
        problem,
        details,
        devices.stream()
            .map(device -> new TestPlatform.Device(device.name(), device.info().details()))
            .toList());
  }
}
