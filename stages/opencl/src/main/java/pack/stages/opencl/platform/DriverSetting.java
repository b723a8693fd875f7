package pack.stages.opencl.platform;

import java.util.Map;
import java.util.Optional;
import pack.api.Doc;
import pack.api.Shorthand;

/** A driver that the pipeline lists. */
public record DriverSetting(
    @Doc("The driver's library, or an .icd file that names it.") String library,
    @Doc("What patterns and reports call its platform, in place of the platform's own name.")
        Optional<String> name,
    @Doc("Environment variables that its probe and its tests get.") Map<String, String> env) {
  public DriverSetting {
    if (name.isPresent() && !name.get().matches("[^\\p{Cc}*\\s]([^\\p{Cc}*]*[^\\p{Cc}*\\s])?")) {
      throw new IllegalArgumentException(
          "a driver's name is one line of text, with no \"*\" and no space at its ends");
    }
  }

  @Shorthand
  public static DriverSetting of(String library) {
    return new DriverSetting(library, Optional.empty(), Map.of());
  }
}
