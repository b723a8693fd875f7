package pack.stages.release.bundle;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import pack.api.Folders;
import pack.api.PackException;

/** Reads the parts of other stages' files that a release needs, and writes its own. */
final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          // A list that a later version of a file gained is absent from the earlier ones.
          .withConfigOverride(
              List.class,
              type -> type.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  private Json() {}

  static <T> T read(Path file, Class<T> type, Folders folders) throws IOException {
    try {
      T value = MAPPER.readValue(folders.root().resolve(file).toFile(), type);
      if (value == null) {
        throw new PackException(folders.show(file) + " is damaged: it holds only null");
      }
      return value;
    } catch (JacksonException e) {
      throw new PackException(folders.show(file) + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  static String write(Object value) throws IOException {
    var lines = new DefaultIndenter("  ", "\n");
    var printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(lines)
            .withArrayIndenter(lines);
    return MAPPER.writer(printer).writeValueAsString(value) + "\n";
  }
}
