package pack.stages.release.site;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import pack.api.Log;
import pack.api.PackException;
import pack.support.Markup;

/** Renders the body of a page, and logs each fault in it with its line. */
final class Article {
  private final Page page;
  private final Links links;
  private final Samples samples;
  private final Log log;
  private final IdentityHashMap<Node, String> listings = new IdentityHashMap<>();
  private int faults;

  Article(Page page, Links links, Samples samples, Log log) {
    this.page = page;
    this.links = links;
    this.samples = samples;
    this.log = log;
  }

  int faults() {
    return faults;
  }

  String html() throws IOException {
    for (Node node : page.all(Node.class)) {
      try {
        switch (node) {
          case Link link -> link.setDestination(links.link(link.getDestination(), page));
          case Image image -> image.setDestination(links.picture(image.getDestination(), page));
          case FencedCodeBlock block -> listings.put(block, listing(block));
          default -> {}
        }
      } catch (PackException e) {
        faults++;
        log.error(page.placeOf(node) + ": " + e.getMessage());
      }
    }
    var ids = new IdentityHashMap<Node, String>();
    page.sections().forEach(section -> ids.put(section.heading(), section.id()));
    return HtmlRenderer.builder()
        .extensions(List.of(TablesExtension.create()))
        // So that List<String> in a sentence shows, and nothing escapes the link check.
        .escapeHtml(true)
        .nodeRendererFactory(context -> new Listings(context.getWriter()))
        .attributeProviderFactory(_ ->
            (node, _, attributes) -> {
              if (ids.containsKey(node)) {
                attributes.put("id", ids.get(node));
              }
            })
        .build()
        .render(page.document());
  }

  private String listing(FencedCodeBlock block) throws IOException {
    Fence fence = Fence.parse(Objects.toString(block.getInfo(), ""));
    String code = block.getLiteral();
    String caption = "";
    if (fence.include().isPresent()) {
      if (!code.isBlank()) {
        throw new PackException("a block with include= must be empty");
      }
      String path = fence.include().get();
      code = samples.include(path, fence.region(), page);
      caption = "<figcaption>" + Markup.escape(path.replaceFirst(".*/", "")) + "</figcaption>";
    } else if (fence.language().equals("java")) {
      log.warning(
          page.placeOf(block)
              + ": no test runs this code. Move it to a sample, and write"
              + " ```java include=../samples/Name.java");
    }
    return "<figure>%s<pre><code>%s</code></pre></figure>\n"
        .formatted(caption, Highlighter.html(code, fence.language()));
  }

  private final class Listings implements NodeRenderer {
    private final HtmlWriter writer;

    Listings(HtmlWriter writer) {
      this.writer = writer;
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(FencedCodeBlock.class);
    }

    @Override
    public void render(Node node) {
      writer.raw(listings.getOrDefault(node, ""));
    }
  }
}
