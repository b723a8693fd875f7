package pack.stages.bindings.descriptions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Located;
import pack.api.Shorthand;
import pack.stages.bindings.descriptions.asciidoc.Prose;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;
import pack.yaml.YamlFile;

/**
 * One of the files in {@code modules/<Module>/descriptions}.
 *
 * @param fallback whether its items give way to Khronos's text, instead of overriding it
 * @param parameters for any command that has no text of its own for a parameter of that name
 */
record OwnFile(
    boolean fallback, Map<String, Located<String>> parameters, Map<String, Located<Item>> items) {
  /**
   * The description of an item, or a part for others to include.
   *
   * @param include items from which it takes what it lacks, and whose details follow its own
   */
  record Item(
      Optional<String> summary,
      Optional<String> details,
      Map<String, Located<String>> parameters,
      Optional<String> returns,
      Optional<String> errors,
      List<Located<String>> include) {
    @Shorthand
    public static Item of(String summary) {
      Optional<String> none = Optional.empty();
      return new Item(Optional.of(summary), none, Map.of(), none, none, List.of());
    }

    Description description() {
      var texts = new LinkedHashMap<String, List<Block>>();
      parameters.forEach((name, text) -> texts.put(name, Prose.read(text.value())));
      return new Description(
          read(summary), read(details), texts, List.of(), read(returns), read(errors), List.of());
    }

    private static List<Block> read(Optional<String> text) {
      return Prose.read(text.orElse(""));
    }
  }

  static OwnFile read(Path file, String shown) throws IOException {
    return YamlFile.read(file, shown).bind(OwnFile.class);
  }
}
