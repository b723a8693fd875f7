package pack.stages.opencl.dispatch;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.api.Folders;
import pack.api.Output;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.platform.Platform;
import pack.support.Checksum;
import pack.support.TestVerdict;

/**
 * Where a {@link TestVerdict} goes.
 *
 * @param jars the SHA-256 of each jar under test, taken before the tests ran
 */
record VerdictFile(Output output, SortedMap<String, String> jars) {
  static VerdictFile of(Output output, List<Path> jars, Folders folders) throws IOException {
    var hashes = new TreeMap<String, String>();
    for (Path jar : jars) {
      hashes.put(folders.show(jar), Checksum.SHA256.of(jar));
    }
    return new VerdictFile(output, hashes);
  }

  void write(
      boolean passed,
      List<String> incomplete,
      List<Platform> platforms,
      List<TestResult> results,
      Work work)
      throws IOException {
    List<TestVerdict.Platform> used =
        platforms.stream()
            .map(each -> new TestVerdict.Platform(each.label(), each.version()))
            .toList();
    long tests =
        results.stream()
            .filter(test -> test.status() != Status.SKIPPED)
            .map(TestResult::name)
            .distinct()
            .count();
    List<TestVerdict.Known> known =
        results.stream()
            .filter(test -> test.standing() == Standing.KNOWN)
            .map(test ->
                new TestVerdict.Known(
                    test.name(),
                    test.platform(),
                    test.status().name().toLowerCase(Locale.ROOT).replace('_', '-')))
            .toList();
    var verdict =
        new TestVerdict(TestVerdict.VERSION, passed, incomplete, jars, used, (int) tests, known);
    var lines = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
    try (Writer file = Files.newBufferedWriter(work.output(output));
        JsonGenerator json = new JsonFactory().createGenerator(file).setPrettyPrinter(lines)) {
      add(verdict, json);
      json.writeRaw('\n');
    }
  }

  /**
   * Does what a {@code JsonMapper} would, whose start is slower than all of a short run's tests.
   */
  private static void add(Object value, JsonGenerator json) throws IOException {
    switch (value) {
      case Record record -> {
        json.writeStartObject();
        for (RecordComponent field : record.getClass().getRecordComponents()) {
          json.writeFieldName(field.getName());
          try {
            add(field.getAccessor().invoke(record), json);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        }
        json.writeEndObject();
      }
      case Map<?, ?> map -> {
        json.writeStartObject();
        for (var entry : map.entrySet()) {
          json.writeObjectField(entry.getKey().toString(), entry.getValue());
        }
        json.writeEndObject();
      }
      case List<?> items -> {
        json.writeStartArray();
        for (Object item : items) {
          add(item, json);
        }
        json.writeEndArray();
      }
      default -> json.writeObject(value);
    }
  }
}
