package pack.stages.opencl.ctest;

import java.util.Optional;
import pack.api.Doc;
import pack.api.Shorthand;

/** The value of {@code ctest}. */
public record CtestSetting(
    @Doc("A configured CMake build folder.") String build,
    @Doc("The configuration of a multi-configuration build; by default the one that is built.")
        Optional<String> config) {
  @Shorthand
  public static CtestSetting of(String build) {
    return new CtestSetting(build, Optional.empty());
  }
}
