package pack.stages.opencl.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pack.api.Command;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.NamePattern;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Driver;
import pack.stages.opencl.platform.Platform;

/**
 * Where tests run: a column of the matrix.
 *
 * @param seat absent for the tests that need no device
 * @param vendors the folder in which its tests find their one driver
 */
public record Column(String name, Optional<Seat> seat, Path vendors) {
  public static final String NO_DEVICE = "no device";

  /** A device with its platform. */
  public record Seat(Platform platform, Device device) {}

  /** Gives a test its driver and its variables. */
  Command prepare(Command command, Path scratch) {
    var env = new LinkedHashMap<String, String>();
    env.put("PACK_SCRATCH", scratch.toString());
    if (seat.isEmpty()) {
      return Driver.lookIn(vendors, command.withEnv(env));
    }
    Platform platform = seat.get().platform;
    env.put("PACK_PLATFORM", platform.name());
    env.put("PACK_PLATFORM_INDEX", Integer.toString(platform.index()));
    env.put("PACK_DEVICE_INDEX", Integer.toString(seat.get().device.index()));
    env.put("OCL_ICD_DEFAULT_PLATFORM", Integer.toString(platform.index()));
    // With this variable Oclgrind's reports would go where they fail no test.
    return platform
        .driver()
        .confine(command.withEnv(env), vendors)
        .withoutEnv(Set.of("OCLGRIND_LOG"));
  }

  /** Whether a pattern names this column, its platform or its driver. */
  public boolean matches(String pattern) {
    return NamePattern.matches(pattern, name)
        || seat.filter(at -> NamePattern.matches(pattern, at.platform)).isPresent();
  }

  /** The reason that a map of platform patterns gives for this column. */
  Optional<String> reasonIn(Map<String, String> reasons) {
    for (var entry : reasons.entrySet()) {
      if (matches(entry.getKey())) {
        return Optional.of(entry.getValue().strip());
      }
    }
    return Optional.empty();
  }

  /** Why a test does not run here, if it does not. */
  Optional<String> excuse(Expectation expectation) {
    return reasonIn(expectation.skip())
        .or(() -> seat.flatMap(at -> expectation.unmetBy(at.platform, at.device)));
  }

  /** What a log line adds to a test's name, where the platform's heading does not say it all. */
  String qualifier() {
    return seat.filter(at -> !at.platform.label().equals(name))
        .map(at -> " on device " + at.device.index())
        .orElse("");
  }
}
