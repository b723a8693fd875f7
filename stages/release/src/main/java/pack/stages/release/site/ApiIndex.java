package pack.stages.release.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Slashes;

/** Finds the Javadoc of a package, a type or a member by its Java name. */
final class ApiIndex {
  private static final String PACKAGE = "/package-summary";

  private static final Pattern OWN = Pattern.compile("<section class=\"detail\" id=\"([^\"]+)\"");
  private static final Pattern IN_PART = Pattern.compile("<a id=\"([^\"]+)\" href=\"([^\"#]+)#");
  private static final Pattern INHERITED_LIST =
      Pattern.compile("<div class=\"inherited-list\">.*?</div>", Pattern.DOTALL);
  private static final Pattern INHERITED = Pattern.compile("<a href=\"([^\":#]+)#([^\"]+)\"");

  private final Path site;
  private final Map<String, Path> pages = new TreeMap<>();

  /** A file relative to the site, and an anchor in it or the empty string. */
  record Target(Path file, String fragment) {}

  ApiIndex(List<Published> modules, Work work, Folders folders) throws IOException {
    site = folders.root().resolve(Published.SITE);
    for (Published module : modules) {
      Path folder = folders.root().resolve(module.javadoc());
      for (Path file : work.files(Input.of(module.javadoc()))) {
        String path = Slashes.within(folder, file);
        String name = path.replaceFirst("(" + PACKAGE + ")?\\.html$", "").replace('/', '.');
        // Javadoc's own pages have a hyphen in their path, which no Java name has.
        if (path.endsWith(".html") && !name.contains("-")) {
          pages.putIfAbsent(name, site.relativize(file));
        }
      }
    }
  }

  /**
   * Resolves {@code a.b}, {@code a.b.Type} or {@code a.b.Type#member}.
   *
   * @throws PackException if there is no such thing
   */
  Target find(String reference) throws IOException {
    String[] parts = reference.split("#", 2);
    Path page = pages.get(parts[0]);
    if (page == null) {
      throw broken(reference, parts[0], pages.keySet());
    }
    if (parts.length == 1) {
      return new Target(page, "");
    }
    Map<String, Target> members = members(page);
    Target member = members.get(parts[1]);
    if (member == null) {
      throw broken(reference, parts[1], members.keySet());
    }
    return member;
  }

  /** Each member under its full anchor, and the first of its overloads under the bare name. */
  private Map<String, Target> members(Path page) throws IOException {
    String html = Files.readString(site.resolve(page));
    var targets = new ArrayList<Target>();
    for (Matcher own = OWN.matcher(html); own.find(); ) {
      targets.add(new Target(page, anchor(own.group(1))));
    }
    for (Matcher moved = IN_PART.matcher(html); moved.find(); ) {
      targets.add(
          new Target(page.resolveSibling(Address.decode(moved.group(2))), anchor(moved.group(1))));
    }
    for (Matcher list = INHERITED_LIST.matcher(html); list.find(); ) {
      for (Matcher link = INHERITED.matcher(list.group()); link.find(); ) {
        Path file = page.resolveSibling(Address.decode(link.group(1))).normalize();
        targets.add(new Target(file, Address.decode(link.group(2))));
      }
    }
    var members = new LinkedHashMap<String, Target>();
    for (Target target : targets) {
      members.putIfAbsent(target.fragment().replaceFirst("\\(.*", ""), target);
      members.putIfAbsent(target.fragment(), target);
    }
    return members;
  }

  private static String anchor(String id) {
    return id.replace("&lt;", "<").replace("&gt;", ">");
  }

  private static PackException broken(String reference, String name, Collection<String> known) {
    return new PackException(
        "broken link \"api:%s\": the Javadoc has no \"%s\". %s"
            .formatted(reference, name, Nearest.hint(name, known)));
  }
}
