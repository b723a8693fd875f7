package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

class SettingsTest {
  /** For each setting of exec, values that differ, many of them only in how they are grouped. */
  private static final Map<String, List<String>> VALUES =
      Map.ofEntries(
          Map.entry(
              "run",
              List.of(
                  "touch o p; echo a: > d; echo a: > e",
                  "[sh, go, a, b]",
                  "[sh, go, 'a, b']",
                  "[sh, go, 'a b']",
                  "[sh, go, b, a]")),
          Map.entry("inputs", List.of("go", "[go, in]", "[in, go]", "'{go,in}'")),
          Map.entry("exclude", List.of("[]", "[a, b]", "['a, b']")),
          Map.entry("outputs", List.of("o", "[o, p]", "[p, o]")),
          Map.entry("depfile", List.of("~", "d", "e")),
          Map.entry("fresh", List.of("false", "true")),
          Map.entry("shell", List.of("[]", "sh", "[sh, -ec]")),
          Map.entry("cache", List.of("false", "true")),
          Map.entry("env", List.of("{}", "{A: ''}", "{A: 'b, C: d'}", "{A: b, C: d}")),
          Map.entry("watchEnv", List.of("[]", "[A, B]", "['A, B']")),
          Map.entry("dir", List.of("~", "same")));

  @Test
  void changingAnyOneSettingOfAnExecMakesItStale(@TempDir Path folder) throws Exception {
    Project project =
        new Project(folder).write("go", "touch o p; echo a: > d; echo a: > e").write("in", "");
    Files.createSymbolicLink(project.path("same"), Path.of("."));
    JsonNode schema = new ObjectMapper().readTree(project.pack("schema").succeeds().out());
    assertThat(schema.at("/definitions/exec/properties").fieldNames())
        .toIterable()
        .isSubsetOf(VALUES.keySet());

    var random = new Random(2);
    var now = new TreeMap<String, String>();
    VALUES.forEach((key, values) -> now.put(key, values.getFirst()));
    now.keySet().removeIf(key -> schema.at("/definitions/exec/properties/" + key).isMissingNode());
    List<String> keys = List.copyOf(now.keySet());
    for (int round = 0; round < 3 * keys.size(); round++) {
      write(project, now).pack().succeeds();
      project.pack("why").prints("Nothing to do");
      String key = keys.get(round % keys.size());
      List<String> others =
          VALUES.get(key).stream().filter(value -> !value.equals(now.get(key))).toList();
      now.put(key, others.get(random.nextInt(others.size())));
      write(project, now).pack("why").prints("setting " + key + " changed");
    }
  }

  private static Project write(Project project, Map<String, String> settings) throws IOException {
    var yaml = new StringBuilder("stages:\n  A:\n    type: exec\n    with:\n");
    settings.forEach((key, value) ->
        yaml.append(
            "      "
                + key
                + ": "
                + (value.startsWith("touch") ? '"' + value + '"' : value)
                + "\n"));
    return project.pipeline(yaml.toString());
  }
}
