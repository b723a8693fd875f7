package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** {@code pack platforms --info} against clinfo, on each real platform of the machine. */
class ClinfoTest {
  /** A line of the platform or of its first device. */
  private static final Pattern LINE = Pattern.compile("(?m)^(?:\\[\\w*/0])? +(CL_\\w+) *(.*)$");

  @Test
  void everyValueThatClinfoPrintsIsTheSame(@TempDir Path folder) throws Exception {
    Machine.needsProgram("clinfo");
    // Without a limit, PoCL's sizes follow the memory that is free at the moment.
    var project =
        new Project(folder).env("RUSTICL_ENABLE", "llvmpipe").env("POCL_MEMORY_LIMIT", "1");
    JsonNode found =
        new ObjectMapper().readTree(project.pack("platforms", "--info", "--json").out());
    List<JsonNode> usable =
        found
            .get("platforms")
            .valueStream()
            .filter(one -> one.get("usable").asBoolean() && one.get("index").asInt() == 0)
            .toList();
    Machine.needs(!usable.isEmpty(), "an OpenCL driver");

    for (JsonNode platform : usable) {
      project.write("vendors/only.icd", platform.get("library").asText() + "\n");
      project.env("OCL_ICD_VENDORS", project.path("vendors") + "/");
      var ours = new TreeMap<String, List<String>>();
      var theirs = new TreeMap<String, List<String>>();
      for (Matcher line = LINE.matcher(project.run("clinfo", "--raw").out()); line.find(); ) {
        String query = line.group(1);
        JsonNode owner =
            query.startsWith("CL_PLATFORM") ? platform : platform.get("devices").get(0);
        JsonNode value = owner.get("info").get(query);
        // A processor's clock changes from one call to the next, and an invalid LUID is noise.
        if (value != null
            && !query.matches("CL_DEVICE_(MAX_CLOCK_FREQUENCY|LUID_KHR|NODE_MASK_KHR)")) {
          var words = new ArrayList<>(words(value));
          if (!query.equals("CL_DEVICE_SINGLE_FP_CONFIG")) {
            // clinfo prints this bit only for single precision.
            words.remove("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT");
          }
          var reference = new ArrayList<>(words(line.group(2), value));
          if (query.equals("CL_DEVICE_TYPE")) {
            words.sort(null);
            reference.sort(null);
          }
          ours.put(query, words);
          theirs.putIfAbsent(query, reference);
        }
      }
      assertThat(ours)
          .as(platform.get("name").asText())
          .hasSizeGreaterThan(65)
          .containsAllEntriesOf(theirs);
    }
  }

  private static List<String> words(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().flatMap(item -> words(item).stream()).toList();
    }
    return split(value.isBoolean() ? (value.asBoolean() ? "CL_TRUE" : "CL_FALSE") : value.asText());
  }

  /** clinfo's text in pack's spelling: numbers in decimal, and versions unpacked. */
  private static List<String> words(String text, JsonNode ours) {
    if (ours.isNumber()) {
      return split(text.startsWith("0x") ? new BigInteger(text.substring(2), 16).toString() : text);
    }
    return split(
        Pattern.compile("(?:^|:)0x(\\p{XDigit}+)")
            .matcher(text.replace("PCI-E, ", ""))
            .replaceAll(packed -> {
              long version = Long.parseLong(packed.group(1), 16);
              return " "
                  + (version >> 22)
                  + "."
                  + (version >> 12 & 0x3ff)
                  + "."
                  + (version & 0xfff);
            }));
  }

  /** An empty list or bit field is 0 to one and CL_NONE or nothing to the other. */
  private static List<String> split(String text) {
    return Stream.of(text.split("[ |]+")).filter(word -> !word.matches("|0|CL_NONE")).toList();
  }
}
