package pack.stages.opencl.platform;

import java.util.Map;
import pack.api.Doc;
import pack.api.Shorthand;

/** A driver that the pipeline lists. */
public record DriverSetting(
    @Doc("The driver's library, or an .icd file that names it.") String library,
    @Doc("Environment variables that its probe and its tests get.") Map<String, String> env) {
  @Shorthand
  public static DriverSetting of(String library) {
    return new DriverSetting(library, Map.of());
  }
}
