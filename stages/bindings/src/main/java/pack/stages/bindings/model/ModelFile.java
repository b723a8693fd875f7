package pack.stages.bindings.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import pack.api.PackException;
import pack.api.Place;

/** A model as JSON, with one item on each line, so that a diff of two files reads well. */
public final class ModelFile {
  private static final int VERSION = 1;

  private static final JsonSetter.Value ABSENT_IS_EMPTY =
      JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL);

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, null))
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .withConfigOverride(String.class, type -> type.setSetterInfo(ABSENT_IS_EMPTY))
          .withConfigOverride(List.class, type -> type.setSetterInfo(ABSENT_IS_EMPTY))
          .withConfigOverride(boolean.class, type -> type.setSetterInfo(ABSENT_IS_EMPTY))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  record Saved(
      int version,
      @JsonInclude boolean baseline,
      List<Registry> registries,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Flaw> flaws) {}

  private ModelFile() {}

  public static void write(Model model, Path file) throws IOException {
    JSON.writer(new ItemPerLine())
        .writeValue(
            file.toFile(), new Saved(VERSION, model.baseline(), model.registries(), model.flaws()));
  }

  /**
   * Reads a saved model.
   *
   * @param shown the file's name in messages
   * @throws PackException if it is no model, or of another version
   */
  public static Model read(Path file, String shown) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Saved saved = JSON.readValue(in, Saved.class);
      if (saved == null || saved.version() != VERSION) {
        throw new PackException(
            shown + ": not a model of version " + VERSION + ". Run ScrapXML to make one.");
      }
      return new Model(saved.baseline(), saved.registries(), saved.flaws());
    } catch (JsonProcessingException e) {
      JsonLocation at = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
      throw new PackException(
          new Place(shown, at.getLineNr(), at.getColumnNr()),
          "not a model that ScrapXML saved. Run ScrapXML to make one.");
    }
  }

  /** Breaks lines down to the lists of a registry, and not inside their items. */
  private static final class ItemPerLine extends MinimalPrettyPrinter {
    private static final int DEEPEST_BROKEN = 4;

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
      separate(out, "");
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
      separate(out, "");
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
      writeArrayValueSeparator(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(',');
      separate(out, " ");
    }

    @Override
    public void writeEndArray(JsonGenerator out, int values) throws IOException {
      end(out, "]");
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
      end(out, out.getOutputContext().getNestingDepth() == 1 ? "}\n" : "}");
    }

    private static void separate(JsonGenerator out, String inline) throws IOException {
      int depth = out.getOutputContext().getNestingDepth();
      out.writeRaw(depth <= DEEPEST_BROKEN ? "\n" + " ".repeat(depth) : inline);
    }

    private static void end(JsonGenerator out, String bracket) throws IOException {
      int depth = out.getOutputContext().getNestingDepth();
      out.writeRaw(depth <= DEEPEST_BROKEN ? "\n" + " ".repeat(depth - 1) + bracket : bracket);
    }
  }
}
