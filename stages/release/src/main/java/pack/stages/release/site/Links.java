package pack.stages.release.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.Nearest;
import pack.api.PackException;
import pack.support.Slashes;

/**
 * Turns the links of guides into addresses within the site, and refuses those that lead nowhere.
 */
final class Links {
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*):.*|//.*");
  private static final Set<String> OUTSIDE = Set.of("http", "https", "mailto");

  private final Map<Path, Page> pages = new LinkedHashMap<>();
  private final Set<Path> attachments = new LinkedHashSet<>();
  private final ApiIndex api;

  Links(List<Guide> guides, ApiIndex api) {
    this.api = api;
    for (Guide guide : guides) {
      guide.pages().forEach(page -> pages.put(page.source(), page));
      attachments.addAll(guide.attachments());
    }
  }

  /** The file that a relative link names. */
  static Optional<Path> fileOf(String destination, Page from) {
    String path = Address.decode(destination.replaceFirst("#.*", ""));
    return path.isEmpty() ? Optional.of(from.source()) : from.neighbour(path);
  }

  /**
   * The address for a link.
   *
   * @throws PackException if it is broken
   */
  String link(String destination, Page from) throws IOException {
    Matcher scheme = SCHEME.matcher(destination);
    if (!scheme.matches()) {
      return local(destination, from);
    }
    String name = Objects.toString(scheme.group(1), "").toLowerCase(Locale.ROOT);
    if (name.equals("api")) {
      ApiIndex.Target target = api.find(destination.substring("api:".length()));
      return Address.between(from.target(), target.file(), target.fragment());
    }
    if (!OUTSIDE.contains(name)) {
      throw new PackException(
          "the link \"" + destination + "\" is not relative, http, https, mailto or api");
    }
    return destination;
  }

  /** The address for a picture, which must be part of the site. */
  String picture(String destination, Page from) {
    if (SCHEME.matcher(destination).matches()) {
      throw new PackException(
          "the picture \"" + destination + "\" would need a network. Put it beside the page.");
    }
    return local(destination, from);
  }

  private String local(String destination, Page from) {
    Optional<Path> named =
        fileOf(destination, from).filter(it -> pages.containsKey(it) || attachments.contains(it));
    int hash = destination.indexOf('#');
    String fragment = hash < 0 ? "" : Address.decode(destination.substring(hash + 1));
    if (named.isEmpty()) {
      Stream<Path> known = Stream.concat(pages.keySet().stream(), attachments.stream());
      throw new PackException(
          "broken link \"%s\": no guide has that file. %s"
              .formatted(destination, from.hint(destination.replaceFirst("#.*", ""), known)));
    }
    Path file = named.get();
    Page page = pages.get(file);
    if (page != null && !fragment.isEmpty()) {
      List<String> ids = page.sections().stream().map(Page.Section::id).toList();
      if (!ids.contains(fragment)) {
        throw new PackException(
            "broken link \"%s\": %s has no such heading. %s"
                .formatted(destination, Slashes.of(file), Nearest.hint(fragment, ids)));
      }
    }
    return Address.between(from.target(), Guide.targetOf(file), fragment);
  }
}
