package pack.e2e.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Builds the bindings from the real registries once, and checks the jars and their Javadoc. */
@Tag("slow")
class UpstreamBindingsTest {
  /** Khronos changed these provisional extensions after Debian took its headers. */
  private static final Pattern PROVISIONAL =
      Pattern.compile("(?i)cl_.*mutable_(dispatch|base).*_khr");

  private static final Pattern MARKUP =
      Pattern.compile(
          "\\{(CL_|cl[A-Z_])|_anchor|&lt;&lt;\\w|footnote:|(include|ifn?def|endif)::|\\|===|`"
              + "|\\[(NOTE|source)|&lt;/?(para|constant|parameter|mml)|\\$\\w+\\$|&amp;\\w+;"
              + "| __[a-z]\\w+__ |// describes");

  private static Project project;

  /** A class of constants, with the least that it must have in common with its headers. */
  record Api(String module, String className, Headers headers, int enumerants, int structs) {}

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    String subreps = "subreps=" + Machine.upstream();
    project = new Project(folder).copy("pipeline.yaml", "modules", "tests/exec", "tests/junit");
    // Under --strict, Reference also holds the Javadoc to doclint.
    project.pack("--stages", "Reference", "--strict", "--var", subreps).succeeds();
  }

  static Stream<Api> apis() {
    return Stream.of(
        new Api("OpenCL", "pack.opencl.CL", Headers.CL, 1000, 10),
        new Api("OpenGL", "pack.opengl.GL", Headers.GL, 4500, 0),
        new Api("OpenGL", "pack.opengl.GL", Headers.GLES, 2000, 0),
        new Api("OpenGL", "pack.opengl.WGL", Headers.WGL, 280, 0),
        new Api("OpenGL", "pack.opengl.GLX", Headers.GLX, 250, 0),
        new Api("OpenGL", "pack.opengl.EGL", Headers.EGL, 550, 1));
  }

  @ParameterizedTest
  @MethodSource("apis")
  void valuesAndLayoutsAreThoseOfTheCHeaders(Api api) throws Exception {
    // This name has another value in OpenGL ES, and the class GL has OpenGL's.
    Predicate<String> twoValued =
        name -> api.headers().equals(Headers.GLES) && name.equals("GL_ACTIVE_PROGRAM_EXT");
    var comparison =
        new Comparison(api.headers().text(project), PROVISIONAL.asMatchPredicate().or(twoValued));
    Path jar = project.path("out/lib/" + api.module() + ".jar");
    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      comparison.addEnumerants(loader.loadClass(api.className()));
      comparison.addStructs(jar, loader);
    }
    System.out.printf(
        "%s against %s: %d enumerants, %d structs%n",
        api.className(),
        api.headers().debianPackage(),
        comparison.enumerants(),
        comparison.structs());
    assertThat(comparison.differences(api.headers(), project)).isEmpty();
    assertThat(comparison.enumerants()).isGreaterThanOrEqualTo(api.enumerants());
    assertThat(comparison.structs()).isGreaterThanOrEqualTo(api.structs());
  }

  /** Constants as a faulty generator would write them. */
  public static final class Wrong {
    public static final int CL_SUCCESS = 0;
    public static final long CL_DEVICE_TYPE_ALL = -1;
    public static final float CL_M_PI_F = 3.1415f;

    private Wrong() {}
  }

  @Test
  void theComparisonFindsAWrongValue() throws Exception {
    var comparison = new Comparison(Headers.CL.text(project), _ -> false);
    comparison.addEnumerants(Wrong.class);
    assertThat(comparison.differences(Headers.CL, project))
        .containsExactlyInAnyOrder(
            "CL_DEVICE_TYPE_ALL is 4294967295 in C and -1 in Java",
            "CL_M_PI_F is 0x1.921fb6p+1 in C and 3.1415 in Java");
  }

  @Test
  void theBaselinesTypedLayerIsPartOfUpstreams(@TempDir Path folder) throws Exception {
    var plain = new Project(folder).copy("pipeline.yaml", "modules/OpenGL");
    for (String name : List.of("OpenGL-Registry", "EGL-Registry")) {
      Files.createDirectories(plain.path("subreps/" + name));
    }
    plain.pack("--stages", "Template[OpenGL]", "--strict").succeeds();
    var baselineOnly = new TreeSet<>(typedDeclarations(plain));
    assertThat(baselineOnly).hasSizeGreaterThan(2000);
    baselineOnly.removeAll(typedDeclarations(project));
    // OpenGL 4.5 has no binary format of shaders, so there that parameter is an int.
    baselineOnly.removeIf(line -> line.contains(" shaderBinary("));
    assertThat(baselineOnly).isEmpty();
  }

  private static Set<String> typedDeclarations(Project built) throws IOException {
    var declarations = new HashSet<String>();
    try (Stream<Path> files = Files.list(built.path("out/generated/OpenGL/pack/opengl/typed"))) {
      for (Path file : files.toList()) {
        Files.readAllLines(file).stream()
            .filter(line -> line.startsWith("  public "))
            .forEach(line -> declarations.add(file.getFileName() + line));
      }
    }
    return declarations;
  }

  /**
   * The specification has no fitting summary for seven core commands, so the module has its own.
   */
  @ParameterizedTest
  @CsvSource({
    "CL core Func, 115, 108",
    "CL Func, 184, 177",
    "CL core Param, 571, 553",
    "GL core Func, 657, 615"
  })
  void descriptionsCoverTheApi(String kind, int described, int byKhronos) throws Exception {
    Matcher line =
        Pattern.compile(": " + kind + ": Described (\\d+) of \\d+ items, (\\d+) in Khronos")
            .matcher(project.log());
    assertThat(line.find()).as(project.log()).isTrue();
    assertThat(Integer.parseInt(line.group(1))).isGreaterThanOrEqualTo(described);
    assertThat(Integer.parseInt(line.group(2))).isGreaterThanOrEqualTo(byKhronos);
  }

  @Test
  void coreQueriesAreDescribedWithTheirTypes() throws Exception {
    Path registry = Machine.upstream().resolve("OpenCL-Docs/xml/cl.xml");
    var names =
        (NodeList)
            XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                    "//feature/require[contains(@comment, '_info')]/enum/@name",
                    new InputSource(registry.toUri().toString()),
                    XPathConstants.NODESET);
    String source = project.read("out/src/OpenCL/pack/opencl/CL.java");
    assertThat(IntStream.range(0, names.getLength()).mapToObj(i -> names.item(i).getNodeValue()))
        .filteredOn(name -> comment(source, " " + name + " = ").matches("(?is).*Return Type: .*"))
        .hasSizeGreaterThanOrEqualTo(220);
  }

  @Test
  void aCommandThatSharesAPageHasItsOwnSummary() throws Exception {
    String source = project.read("out/src/OpenCL/pack/opencl/CL.java");
    assertThat(comment(source, "static int clEnqueueWriteBuffer("))
        .startsWith("/**\n   * Enqueues a write from host memory")
        .contains("CL_VERSION_1_0", "CL_INVALID_MEM_OBJECT", "CC BY 4.0", "@param blocking_write");
  }

  @Test
  void noPartIsTakenForAJavaMemberOfItsName() throws Exception {
    assertThat(project.read("logs/descriptions/OpenCL/used.txt").lines())
        .isNotEmpty()
        .allMatch(line -> line.matches("(cl|CL_).*"));
  }

  private static String comment(String source, String declaration) {
    int end = source.indexOf(declaration);
    return source.substring(source.lastIndexOf("/**", end), end);
  }

  @ParameterizedTest
  @ValueSource(strings = {"OpenCL", "OpenGL"})
  void theJavadocShowsNoMarkup(String module) throws Exception {
    try (Stream<Path> files = Files.walk(project.path("out/src/" + module + "/pack"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".java")).toList()) {
        assertThat(Files.readAllLines(file))
            .filteredOn(line -> line.stripLeading().startsWith("*") || line.contains("// desc"))
            .noneMatch(MARKUP.asPredicate());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"OpenCL", "OpenGL"})
  void eachTypedMethodDescribesItsParametersAndItsResult(String module) throws Exception {
    Path typed =
        project.path("out/src/%s/pack/%s/typed".formatted(module, module.toLowerCase(Locale.ROOT)));
    String jar = project.path("out/lib/" + module + ".jar").toString();
    var arguments =
        new ArrayList<>(
            List.of(
                "-Xdoclint:missing/protected",
                "-Xmaxwarns",
                "100000",
                "-proc:none",
                "-XDshould-stop.ifNoError=FLOW",
                "-cp",
                jar));
    try (Stream<Path> files = Files.list(typed)) {
      files.forEach(file -> arguments.add(file.toString()));
    }
    var messages = new ByteArrayOutputStream();

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, arguments.toArray(String[]::new)))
        .isZero();
    assertThat(messages.toString(UTF_8).lines().filter(line -> line.contains("no @"))).isEmpty();
  }

  @Test
  void noFileOfTheSiteIsOverTwoMegabytes() throws Exception {
    try (Stream<Path> files = Files.walk(project.path("out/site"))) {
      assertThat(files)
          .anyMatch(file -> file.endsWith("member-search-index.js"))
          .allMatch(file -> file.toFile().length() <= 2_000_000);
    }
  }
}
