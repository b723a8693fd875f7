package pack.app.shortcut;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import pack.app.disk.Layout;
import pack.app.pipeline.Outline;
import pack.app.pipeline.Pipeline;
import pack.app.plan.Graph;
import pack.app.plan.Sketch;
import pack.app.state.Journal;
import pack.yaml.YamlFile;

/**
 * The outline of a pipeline file and the sketch of its graph, kept beside the file's very bytes.
 */
public final class KeptPlan {
  // The entries of the file. The last may be missing.
  private static final int BUILD = 0;
  private static final int TEXT = 1;
  private static final int OUTLINE = 2;
  private static final int SKETCH = 3;

  private final Path source;
  private final Path file;
  private final byte[] build;
  private final byte[] text;
  private List<ByteBuffer> entries = List.of();

  /** Looks at the pipeline file. That must come before anything else reads it. */
  public KeptPlan(Layout layout, Path source) throws IOException {
    this.source = source;
    file = layout.state().resolve(source.getFileName() + ".plan");
    build = Build.of(layout).getBytes(UTF_8);
    text = text();
  }

  private byte[] text() throws IOException {
    try (var in = new FileInputStream(source.toFile())) {
      // One more than the limit, which the reader of the YAML then refuses.
      return in.readNBytes(YamlFile.MOST_BYTES + 1);
    }
  }

  /** The one that an earlier run has kept, if the file and pack itself are still the same. */
  public Optional<Outline> outline() {
    List<ByteBuffer> found = Journal.whole(file);
    if (found.size() <= OUTLINE
        || !holds(found.get(BUILD), build)
        || !holds(found.get(TEXT), text)) {
      return Optional.empty();
    }
    try {
      var outline = (Outline) Codec.read(found.get(OUTLINE));
      entries = found;
      return Optional.of(outline);
    } catch (ReflectiveOperationException _) {
      return Optional.empty();
    }
  }

  private static boolean holds(ByteBuffer entry, byte[] bytes) {
    int start = entry.arrayOffset();
    return Arrays.equals(entry.array(), start, start + entry.limit(), bytes, 0, bytes.length);
  }

  /** The graph of the pipeline that {@link #outline} has led to, if its sketch still holds. */
  public Optional<Graph> graph(Pipeline pipeline) throws IOException {
    return entries.size() > SKETCH
        ? Sketch.restore(entries.get(SKETCH), pipeline)
        : Optional.empty();
  }

  /** Keeps them for later runs, where they can be kept. The caller holds the workspace's lock. */
  public void keep(Outline outline, Graph graph) throws IOException {
    Optional<ByteBuffer> bytes =
        entries.isEmpty() ? Codec.write(outline) : Optional.of(entries.get(OUTLINE));
    Optional<ByteBuffer> sketch = bytes.isEmpty() ? bytes : Sketch.of(graph);
    if (bytes.isPresent()
        && (entries.isEmpty() || sketch.isPresent())
        && Arrays.equals(text(), text)) {
      var all =
          new ArrayList<>(List.of(ByteBuffer.wrap(build), ByteBuffer.wrap(text), bytes.get()));
      sketch.ifPresent(all::add);
      Journal.rewrite(file, all);
    }
  }
}
