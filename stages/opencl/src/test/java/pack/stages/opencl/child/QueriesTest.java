package pack.stages.opencl.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The table of queries against Khronos's headers. */
class QueriesTest {
  private static final Path HEADERS = Path.of("/usr/include/CL");
  private static final Pattern DEFINE =
      Pattern.compile("#define (CL_\\w+) +(?:0x(\\p{XDigit}+)|\\(1 << (\\d+)\\))");

  @BeforeEach
  void needsHeaders() {
    assumeTrue(Files.exists(HEADERS) || "true".equals(System.getenv("CI")), "no opencl-c-headers");
  }

  @Test
  void everyCodeAndConstantIsTheHeaders() throws IOException {
    Map<String, Long> defined = defines(header("cl.h") + header("cl_ext.h"));
    Queries.all()
        .forEach(query -> assertThat(defined).containsEntry(query.name(), (long) query.code()));
    Queries.constants().forEach(one -> assertThat(defined).containsEntry(one.name(), one.value()));
  }

  @Test
  void noCoreQueryIsMissing() throws IOException {
    Map<String, Long> core = defines(header("cl.h"));
    core.keySet().removeIf(name -> name.startsWith("CL_MEM_"));
    core.values().removeIf(code -> code >> 8 != 0x09 && (code < 0x1000 || code >= 0x1080));

    assertThat(core).hasSizeGreaterThan(100);
    assertThat(Queries.all()).map(Queries.Query::name).containsAll(core.keySet());
  }

  private static String header(String name) throws IOException {
    return Files.readString(HEADERS.resolve(name));
  }

  private static Map<String, Long> defines(String text) {
    var values = new HashMap<String, Long>();
    for (Matcher line = DEFINE.matcher(text); line.find(); ) {
      values.put(
          line.group(1),
          line.group(2) == null
              ? 1L << Integer.parseInt(line.group(3))
              : Long.parseUnsignedLong(line.group(2), 16));
    }
    return values;
  }
}
