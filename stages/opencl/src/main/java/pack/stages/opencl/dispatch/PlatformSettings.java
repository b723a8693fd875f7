package pack.stages.opencl.dispatch;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pack.api.Doc;
import pack.stages.opencl.suite.CommandSetting;

/** An entry under {@code perPlatform}. */
public record PlatformSettings(
    @Doc("The time for one run of a test, in place of the stage's.") Optional<Duration> timeout,
    @Doc("Environment variables, on top of the stage's.") Map<String, String> env,
    @Doc("The most tests that may use one device at once.") Optional<Integer> jobsPerDevice) {
  public PlatformSettings {
    CommandSetting.check(List.of(), env);
    if (jobsPerDevice.orElse(1) < 1) {
      throw new IllegalArgumentException("jobsPerDevice must be at least 1");
    }
  }

  /** These settings, with what a later entry sets in their place. */
  PlatformSettings then(PlatformSettings later) {
    var all = new TreeMap<>(env);
    all.putAll(later.env);
    return new PlatformSettings(
        later.timeout.or(() -> timeout), all, later.jobsPerDevice.or(() -> jobsPerDevice));
  }
}
