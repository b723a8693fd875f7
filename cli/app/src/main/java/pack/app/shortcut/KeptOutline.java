package pack.app.shortcut;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.app.disk.Layout;
import pack.app.pipeline.Outline;
import pack.app.state.Journal;
import pack.yaml.YamlFile;

/** The outline of a pipeline file, kept beside the very bytes that it was read from. */
public final class KeptOutline {
  private final Layout layout;
  private final Path source;
  private final Path file;
  private final List<ByteBuffer> origin;

  /** Looks at the pipeline file. That must come before anything else reads it. */
  public KeptOutline(Layout layout, Path source) throws IOException {
    this.layout = layout;
    this.source = source;
    file = layout.state().resolve(source.getFileName() + ".outline");
    origin = origin();
  }

  private List<ByteBuffer> origin() throws IOException {
    try (var in = new FileInputStream(source.toFile())) {
      // One more than the limit, which the reader of the YAML then refuses.
      byte[] text = in.readNBytes(YamlFile.MOST_BYTES + 1);
      return List.of(ByteBuffer.wrap(Build.of(layout).getBytes(UTF_8)), ByteBuffer.wrap(text));
    }
  }

  /** The one that an earlier run has kept, if the file and pack itself are still the same. */
  public Optional<Outline> find() {
    List<ByteBuffer> entries = Journal.whole(file);
    if (entries.size() != origin.size() + 1 || !entries.subList(0, origin.size()).equals(origin)) {
      return Optional.empty();
    }
    try {
      return Optional.of((Outline) Codec.read(entries.getLast()));
    } catch (ReflectiveOperationException _) {
      return Optional.empty();
    }
  }

  /** Keeps one for later runs, where it can be kept. The caller holds the workspace's lock. */
  public void keep(Outline outline) throws IOException {
    Optional<ByteBuffer> bytes = Codec.write(outline);
    if (bytes.isPresent() && origin().equals(origin)) {
      Journal.rewrite(file, List.of(origin.getFirst(), origin.getLast(), bytes.get()));
    }
  }
}
