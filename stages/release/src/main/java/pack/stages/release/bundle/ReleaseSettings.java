package pack.stages.release.bundle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Doc;

/** The settings of a {@code release} stage. */
public record ReleaseSettings(
    @Doc("The modules to release. Default: all.") List<String> modules,
    @Doc("The version. If empty: the git tag, else 0.0.0-<commit>, else 0.0.0.")
        Optional<String> version,
    @Doc("The folder of an earlier release, against which the notes list API changes.")
        Optional<String> previous,
    @Doc("The archive's name, before the version. Default: pack-bindings.") Optional<String> name,
    @Doc("The Maven groupId. Default: pack.") Optional<String> group,
    @Doc("The SPDX name of the licence in the file LICENSE, for the POMs.")
        Optional<String> license,
    @Doc("The stage whose tests must have passed. Default: Test.") Optional<String> testedBy,
    @Doc("The folder of the upstream repositories. Default: the var subreps.")
        Optional<String> upstream,
    @Doc("For each library's file name, its group:artifact:version in the POMs.")
        Map<String, String> coordinates) {
  public ReleaseSettings {
    // The pipeline passes vars that are empty unless the user sets them.
    version = version.filter(text -> !text.isEmpty());
    previous = previous.filter(text -> !text.isEmpty());
  }

  String archiveName() {
    return name.orElse("pack-bindings");
  }

  String groupId() {
    return group.orElse("pack");
  }
}
