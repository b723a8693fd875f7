package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import pack.e2e.Machine;
import pack.e2e.Project;

/**
 * Holds the queries of modules/OpenCL/typed.yaml against the specification's tables. It reads both
 * with patterns of its own, so it shares no code with the generator.
 */
class QueryTableTest {
  private static final Pattern TABLE = Pattern.compile("(?ms)^\\|===+\\n(.*?)^\\|===+$");
  private static final Pattern NAME =
      Pattern.compile("(?:^\\{|\\{(?=\\w+_anchor))(CL_\\w+?)(_anchor)?}");
  private static final Pattern ENTRY = Pattern.compile("(?ms)^ {6}(\\w[^:\\n]*):\\s+\\[(.*?)]$");
  private static final Pattern ENUMERANT = Pattern.compile("CL_\\w+");

  /** Of Direct3D, or of command buffers, which are provisional and have no typed class. */
  private static final Pattern RAW_ONLY = Pattern.compile(".*(D3D1|DX9|COMMAND_BUFFER|MUTABLE).*");

  /** Their methods are written by hand, since the caller has to make room for the answer. */
  private static final List<String> BY_HAND =
      List.of("CL_PROGRAM_BINARIES", "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT");

  private static Path docs;
  private static String yaml;
  private static final Map<String, String> SPECIFIED = new TreeMap<>();
  private static final Map<String, String> LISTED = new TreeMap<>();

  @BeforeAll
  static void read() throws IOException {
    docs = Machine.upstream().resolve("OpenCL-Docs");
    try (Stream<Path> files = Files.list(docs.resolve("api"))) {
      for (Path file : files.filter(it -> it.toString().endsWith(".asciidoc")).toList()) {
        TABLE.matcher(Files.readString(file)).results().forEach(it -> readTable(it.group(1)));
      }
    }
    yaml = Files.readString(Project.CHECKOUT.resolve("modules/OpenCL/typed.yaml"));
    String queries = yaml.substring(yaml.indexOf("\nqueries:"), yaml.indexOf("\ngroups:"));
    for (MatchResult entry : ENTRY.matcher(queries).results().toList()) {
      String type = plain(entry.group(1).replaceFirst("\\?? as .*|\\?$", ""));
      ENUMERANT.matcher(entry.group(2)).results().forEach(name -> LISTED.put(name.group(), type));
    }
  }

  private static void readTable(String table) {
    List<String> heads =
        Stream.of(table.lines().findFirst().orElseThrow().split("\\|")).map(String::strip).toList();
    int column = Math.max(heads.indexOf("Return Type"), heads.indexOf("Return type")) - 1;
    String[] rows = table.split("(?m)^\\| *(?=\\{CL_|`CL_)");
    for (int i = 1; column > 0 && i < rows.length; i++) {
      String[] cells = rows[i].split("\\|");
      String type = cells[column].replaceAll("(?s)_TYPE|[{}`]|(ifdef|endif|footnote).*", "");
      NAME.matcher(cells[0]).results().forEach(it -> SPECIFIED.put(it.group(1), plain(type)));
    }
  }

  /** A fixed length is asked of the driver like any other, so the table may leave it out. */
  private static String plain(String type) {
    return type.replaceAll("\\s+", "").replaceFirst("\\[\\w+]", "[]");
  }

  @Test
  void everyQueryOfTheSpecificationHasTheTypeThatItGives() {
    var wanted = new TreeMap<>(SPECIFIED);
    wanted.keySet().removeIf(name -> RAW_ONLY.matcher(name).matches() || BY_HAND.contains(name));
    assertThat(wanted).hasSizeGreaterThan(250);
    assertThat(LISTED).containsAllEntriesOf(wanted);
  }

  @Test
  void theTableHasNoOthers() {
    assertThat(LISTED.keySet())
        .filteredOn(name -> !SPECIFIED.containsKey(name))
        .as("those of cl_ext_device_fission, which has no table")
        .containsExactly(
            "CL_DEVICE_AFFINITY_DOMAINS_EXT",
            "CL_DEVICE_PARENT_DEVICE_EXT",
            "CL_DEVICE_PARTITION_STYLE_EXT",
            "CL_DEVICE_PARTITION_TYPES_EXT",
            "CL_DEVICE_REFERENCE_COUNT_EXT");
  }

  @Test
  void theTablesOwnValuesAreTheRegistrys() throws IOException {
    String registry = Files.readString(docs.resolve("xml/cl.xml"));
    List<MatchResult> constants =
        Pattern.compile("(?m)^  (CL_\\w+): (\\w+)$").matcher(yaml).results().toList();
    assertThat(constants).hasSizeGreaterThan(30);
    for (MatchResult constant : constants) {
      Matcher defined =
          Pattern.compile("(value|bitpos)=\"(\\w+)\"\\s+name=\"" + constant.group(1) + "\"")
              .matcher(registry);
      assertThat(defined.find()).as(constant.group(1)).isTrue();
      int number = Integer.decode(defined.group(2));
      assertThat(Integer.decode(constant.group(2)))
          .as(constant.group(1))
          .isEqualTo(defined.group(1).equals("bitpos") ? 1 << number : number);
    }
  }
}
