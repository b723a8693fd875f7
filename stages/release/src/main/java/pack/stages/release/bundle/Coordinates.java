package pack.stages.release.bundle;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.BadSetting;

/** Names an artifact in Maven. No part needs escaping in XML or in a path. */
record Coordinates(String group, String artifact, String version) {
  static final String ID_RULE = "Use Latin letters and digits, with . _ + or - between them.";

  /** The groups of the libraries that come with pack. Their jars do not say. */
  private static final Map<String, String> SHIPPED =
      Map.of("joml", "org.joml", "jspecify", "org.jspecify");

  static boolean isId(String text) {
    return text.matches("[A-Za-z0-9][\\w.+-]{0,127}")
        && !text.contains("..")
        && !text.endsWith(".");
  }

  static Coordinates ofModule(String module, String version, ReleaseSettings settings) {
    return new Coordinates(settings.groupId(), module.toLowerCase(Locale.ROOT), version);
  }

  static Coordinates ofLibrary(Path jar, ReleaseSettings settings) {
    String file = jar.getFileName().toString();
    String given = settings.coordinates().get(file);
    if (given != null) {
      String[] parts = given.split(":", -1);
      if (parts.length != 3 || !Arrays.stream(parts).allMatch(Coordinates::isId)) {
        throw new BadSetting("coordinates", "\"" + given + "\" is not group:artifact:version");
      }
      return new Coordinates(parts[0], parts[1], parts[2]);
    }
    Matcher named = Pattern.compile("([a-z]+)-(\\d[\\w.]*)\\.jar").matcher(file);
    String group = named.matches() ? SHIPPED.get(named.group(1)) : null;
    if (group == null) {
      throw new BadSetting(
          "coordinates",
          "the POMs must name the library %s. Add coordinates: {%s: \"group:artifact:version\"}"
              .formatted(file, file));
    }
    return new Coordinates(group, named.group(1), named.group(2));
  }

  @Override
  public String toString() {
    return group + ":" + artifact + ":" + version;
  }
}
