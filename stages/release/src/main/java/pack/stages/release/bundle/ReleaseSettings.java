package pack.stages.release.bundle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Doc;
import pack.api.Shorthand;

/** The settings of a {@code release} stage. */
public record ReleaseSettings(
    @Doc("The modules to release. Default: all.") List<String> modules,
    @Doc("The version. If empty: the git tag, else 0.0.0-<commit>, else 0.0.0.")
        Optional<String> version,
    @Doc("The folder of an earlier release, against which the notes list API changes.")
        Optional<String> previous,
    @Doc("The archive's name, before the version. Default: pack-bindings.") Optional<String> name,
    @Doc("The Maven groupId. Default: pack.") Optional<String> group,
    @Doc("The licence in the file LICENSE, for the POMs: its SPDX name, or a name and a url.")
        Optional<License> license,
    @Doc("What the modules are, for the POMs.") Optional<String> description,
    @Doc("The project's home page, for the POMs.") Optional<String> url,
    @Doc("The developers, for the POMs.") List<Developer> developers,
    @Doc("The project's repository, for the POMs.") Optional<Scm> scm,
    @Doc("The stage whose tests must have passed. Default: the nearest that this one needs.")
        Optional<String> testedBy,
    @Doc("The folder of the upstream repositories. Default: the var subreps.")
        Optional<String> upstream,
    @Doc("For each library's file name, its group:artifact:version in the POMs.")
        Map<String, String> coordinates) {
  public ReleaseSettings {
    // The pipeline passes vars that are empty unless the user sets them.
    version = version.filter(text -> !text.isEmpty());
    previous = previous.filter(text -> !text.isEmpty());
  }

  /** A licence. */
  public record License(
      @Doc("Its name.") String name,
      @Doc("Where its text is. Default: the SPDX page, if the name has no spaces.")
          Optional<String> url) {
    @Shorthand
    public static License of(String name) {
      return new License(name, Optional.empty());
    }

    Optional<String> address() {
      return url.or(() ->
          Optional.of("https://spdx.org/licenses/" + name + ".html")
              .filter(_ -> name.matches("[\\w.+-]+")));
    }
  }

  /** One of the developers. */
  public record Developer(
      @Doc("The full name.") String name,
      @Doc("A user name.") Optional<String> id,
      @Doc("An address for mail.") Optional<String> email,
      @Doc("A home page.") Optional<String> url,
      @Doc("The organization's name.") Optional<String> organization,
      @Doc("The organization's home page.") Optional<String> organizationUrl) {
    /** Reads {@code Name} or {@code Name <email>}. */
    @Shorthand
    public static Developer of(String text) {
      Matcher parts = Pattern.compile("(.*\\S)\\s*<(.+)>").matcher(text);
      boolean both = parts.matches();
      return new Developer(
          both ? parts.group(1) : text,
          Optional.empty(),
          both ? Optional.of(parts.group(2)) : Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());
    }
  }

  /** A repository of sources. */
  public record Scm(
      @Doc("Where to browse it.") String url,
      @Doc("How Maven reads it. Default: scm:git: and the url.") Optional<String> connection,
      @Doc("How Maven writes to it. Default: the connection.")
          Optional<String> developerConnection) {
    @Shorthand
    public static Scm of(String url) {
      return new Scm(url, Optional.empty(), Optional.empty());
    }
  }

  String archiveName() {
    return name.orElse("pack-bindings");
  }

  String groupId() {
    return group.orElse("pack");
  }
}
