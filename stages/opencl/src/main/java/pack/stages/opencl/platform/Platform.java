package pack.stages.opencl.platform;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import pack.api.TestPlatform;

/**
 * A platform that a driver offers.
 *
 * @param index its position among the platforms that its tests see
 * @param problem why it cannot be used, as a phrase; or empty
 * @param basis the libraries that were loaded with the driver and the variables that steer it, each
 *     with its state
 */
public record Platform(
    Names names,
    Driver driver,
    int index,
    Answers info,
    List<Device> devices,
    String problem,
    SortedMap<String, String> basis) {
  static final String NO_DEVICES = "has no devices";

  /** What reports call it: no other platform of the machine has this name. */
  public String label() {
    return names.label();
  }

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
    return info.text("CL_PLATFORM_NAME").strip().startsWith("Oclgrind");
  }

  public boolean matches(String pattern) {
    return names.matches(pattern);
  }

  /** What tells a test which platform and device are its own. */
  public Map<String, String> variables(Device device) {
    var env = new LinkedHashMap<String, String>();
    env.put("PACK_PLATFORM", name());
    env.put("PACK_PLATFORM_INDEX", Integer.toString(index));
    env.put("PACK_DEVICE_INDEX", Integer.toString(device.index()));
    env.put("PACK_DEVICE_TYPE", device.kind());
    env.put("PACK_DRIVER_VERSION", device.info().brief("CL_DRIVER_VERSION"));
    env.put("OCL_ICD_DEFAULT_PLATFORM", Integer.toString(index));
    return env;
  }

  /** Text that changes when the driver, its settings or its devices do. */
  public String fingerprint() {
    var parts = new ArrayList<>(List.of(label(), Integer.toString(index), name(), version()));
    for (Map<String, String> map : List.of(basis, driver.env(), driver.help())) {
      parts.add(Integer.toString(map.size()));
      for (var entry : map.entrySet()) {
        parts.add(entry.getKey());
        parts.add(entry.getValue());
      }
    }
    for (Device device : devices) {
      for (String query : Discovery.IDENTITY) {
        parts.add(device.info().text(query));
      }
    }
    return String.join("\0", parts);
  }

  /** The platform as the reports show it. */
  public TestPlatform described() {
    var details = new ArrayList<>(List.of(new TestPlatform.Detail("Driver", driver.name())));
    details.addAll(info.details());
    return new TestPlatform(
        label(),
        problem,
        details,
        devices.stream()
            .map(device -> new TestPlatform.Device(device.name(), device.info().details()))
            .toList());
  }
}
