package pack.stages.release.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.commonmark.node.Link;
import pack.api.Folders;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.TextFile;

/**
 * A module's guide, which may be empty.
 *
 * @param pages index.md, then the pages in the order in which it links to them, then the rest
 * @param attachments the other files, such as pictures, relative to the pipeline file
 */
record Guide(Published module, List<Page> pages, List<Path> attachments) {
  static Guide read(Published module, Work work, Folders folders) throws IOException {
    var unread = new LinkedHashMap<Path, Page>();
    var attachments = new ArrayList<Path>();
    for (Path file : work.files(Input.of(module.guide()).ifPresent())) {
      Path source = folders.root().relativize(file);
      if (source.toString().endsWith(".md")) {
        unread.put(source, Page.parse(source, targetOf(source), TextFile.read(file, folders)));
      } else {
        attachments.add(source);
      }
    }
    var pages = new ArrayList<Page>();
    if (!unread.isEmpty()) {
      Page index = unread.remove(module.guide().resolve("index.md"));
      if (index == null) {
        throw new PackException(
            folders.show(module.guide()) + " has no index.md, which is its first page");
      }
      pages.add(index);
      for (Link link : index.all(Link.class)) {
        Links.fileOf(link.getDestination(), index).map(unread::remove).ifPresent(pages::add);
      }
      pages.addAll(unread.values());
    }
    return new Guide(module, pages, attachments);
  }

  /** The site mirrors modules/, so a relative link is right both in a checkout and on the site. */
  static Path targetOf(Path source) {
    return Path.of(
        Path.of("modules").relativize(source).toString().replaceFirst("\\.md$", ".html"));
  }

  Path apiIndex() {
    return Published.SITE.relativize(module.javadoc()).resolve("index.html");
  }

  /** Where a reader starts. */
  Path entrance() {
    return pages.isEmpty() ? apiIndex() : pages.getFirst().target();
  }
}
