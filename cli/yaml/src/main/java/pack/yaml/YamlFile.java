package pack.yaml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import pack.api.PackException;
import pack.api.Place;
import pack.support.TextFile;

/** A parsed YAML file. */
public final class YamlFile {
  public static final int MOST_BYTES = 16 << 20;

  private final Source source;
  private final Tree root;

  private YamlFile(Source source) {
    this.source = source;
    root = new Composer(source).compose();
  }

  /**
   * Reads a UTF-8 file.
   *
   * @param shown the file's name in messages
   * @throws PackException if it is not well-formed or is past a limit
   */
  public static YamlFile read(Path file, String shown) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw new PackException(shown + ": the file is larger than the limit of 16 MB");
    }
    return parse(TextFile.read(file, shown), shown);
  }

  public static YamlFile parse(String text, String shown) {
    return new YamlFile(new Source(shown, TextFile.withoutMark(text)));
  }

  /** Does ahead of time the reflection that the first binding to this type would do. */
  public static void prepare(Class<?> type) {
    Binder.prepare(type);
  }

  public Tree root() {
    return root;
  }

  /** Binds the whole file. An empty file counts as an empty mapping. */
  public <T> T bind(Class<T> type) {
    return bind(root, type, UnaryOperator.identity());
  }

  /**
   * Binds a part of the file.
   *
   * @param substitute rewrites each scalar, and may throw {@code IllegalArgumentException}
   */
  public <T> T bind(Tree tree, Class<T> type, UnaryOperator<String> substitute) {
    return Binder.bind(tree, type, substitute, source);
  }

  /** An error that shows the lines around the place. */
  public PackException error(Place place, String message) {
    return source.error(place, message);
  }
}
