package pack.stages.opencl.platform;

import java.util.ArrayList;
import java.util.List;
import pack.api.TestPlatform;

/** What was found on one machine. */
public record Survey(List<Platform> platforms, List<Fault> faults) {
  /** What to do when there is no usable platform. */
  public static final String REMEDY =
      "Install your device's OpenCL driver, or one for the CPU such as PoCL (./pack --setup does"
          + " that in a checkout of pack; Debian's package is pocl-opencl-icd).";

  public static final String NO_PLATFORM = "There is no usable OpenCL platform. " + REMEDY;

  /** Nothing was looked for. */
  public static final Survey NONE = new Survey(List.of(), List.of());

  /**
   * A driver that gave no platform.
   *
   * @param problem a phrase such as {@code crashed with SIGSEGV}
   * @param broken false if it works, and merely has nothing to offer on this machine
   */
  public record Fault(Driver driver, String problem, boolean broken) {
    public String sentence() {
      boolean loader = driver.name().equals(Driver.LOADER);
      return (loader ? "The ICD loader " : "Driver \"" + driver.name() + "\" ") + problem;
    }
  }

  /** A sentence on a driver or a platform that cannot be used. */
  public record Remark(String sentence, boolean broken) {}

  public List<Remark> remarks() {
    var remarks = new ArrayList<Remark>();
    faults.forEach(fault -> remarks.add(new Remark(fault.sentence(), fault.broken)));
    for (Platform platform : platforms) {
      if (!platform.isUsable()) {
        String sentence = "Platform \"" + platform.label() + "\" " + platform.problem();
        remarks.add(new Remark(sentence, !platform.isIdle()));
      }
    }
    return remarks;
  }

  public List<Platform> usable() {
    return platforms.stream().filter(Platform::isUsable).toList();
  }

  /** Text that changes with all that a run takes from it, but for the memory that is free. */
  public String fingerprint() {
    var parts = new ArrayList<String>();
    for (Fault fault : faults) {
      parts.add(fault.sentence());
    }
    for (Platform platform : platforms) {
      Driver driver = platform.driver();
      parts.addAll(
          List.of(
              platform.fingerprint(),
              platform.problem(),
              driver.name(),
              driver.library().orElse("")));
      platform.info().addSteady(parts);
      for (Device device : platform.devices()) {
        device.info().addSteady(parts);
      }
    }
    return String.join("\0", parts);
  }

  /** Everything, as the reports show it. */
  public List<TestPlatform> described() {
    var all = new ArrayList<TestPlatform>();
    platforms.forEach(platform -> all.add(platform.described()));
    for (Fault fault : faults) {
      all.add(new TestPlatform(fault.driver.name(), fault.problem, List.of(), List.of()));
    }
    return all;
  }
}
