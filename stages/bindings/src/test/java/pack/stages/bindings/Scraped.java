package pack.stages.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.scrape.RegistryFile;

/** A registry that was read from text, and the notes that reading gave. */
public record Scraped(Registry registry, List<String> notes) {
  public static final Path DUMMY =
      Path.of(System.getProperty("pack.checkout"), "modules/Dummy/dummy.xml");

  /** Reads what stands inside {@code <registry>}. */
  public static Scraped of(String inside) {
    return of(("<registry>" + inside + "</registry>").getBytes(UTF_8));
  }

  public static Scraped of(byte[] content) {
    try {
      Path file = Files.write(Files.createTempFile("registry", ".xml"), content);
      try {
        var notes = new ArrayList<String>();
        return new Scraped(RegistryFile.read(file, "r.xml", notes::add), notes);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Registry dummy() throws IOException {
    return of(Files.readAllBytes(DUMMY)).registry();
  }

  public static List<String> commands(Registry registry) {
    return registry.commands().stream().map(pack.stages.bindings.model.Function::name).toList();
  }

  /** The value of each enumerant. */
  public static Map<String, String> values(Registry registry) {
    return registry.enumerants().stream()
        .collect(Collectors.toMap(Enumerant::name, Enumerant::value));
  }
}
