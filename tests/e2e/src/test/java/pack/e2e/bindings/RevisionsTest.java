package pack.e2e.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Scrapes real registries of several years and dialects, and holds them to independent counts. */
@Tag("slow")
class RevisionsTest {
  private static final String PIPELINE =
      """
      version: 1
      vars: {file: ""}
      modules: {M: {}}
      stages:
        ScrapXML: {type: khronos-xml, each: {M: {registries: "${file}"}}}
        Template: {type: template, needs: [ScrapXML], each: modules}
        Descriptions: {type: descriptions, needs: [Template], each: modules}
        Compile: {type: javac, needs: [Descriptions], each: modules}
      """;

  @TempDir Path folder;

  /** The other revisions are looked for beside the folder of the real repositories. */
  @ParameterizedTest
  @CsvSource({
    "OpenCL-Docs/xml/cl.xml, 252, 1333, 8, 155, 18, Template",
    "../upstream-fork/cl.xml, 245, 1251, 7, 138, 16, Compile",
    "../upstream-older/cl-2023.xml, 237, 1215, 7, 103, 17, Compile",
    "../upstream-older/cl-2021.xml, 205, 1073, 7, 77, 12, Compile"
  })
  void everyItemOfOpenClIsSavedAndBound(
      String name, int commands, int enums, int features, int extensions, int structs, String stage)
      throws Exception {
    Path file = Machine.upstream().resolve(name).normalize();
    assumeTrue(Files.exists(file), file + " is not there");
    var project = new Project(folder).pipeline(PIPELINE);
    project.pack("--strict", "--stages", stage, "--var", "file=" + file).succeeds();
    assertThat(project.log())
        .contains(
            "Func: Saved " + commands + " items",
            "Enum: Saved " + enums + " items",
            "Feature: Saved " + features + " items",
            "Extension: Saved " + extensions + " items",
            "Struct: Saved " + structs + " items",
            "Func: Packed " + commands + " items",
            "Enum: Packed " + enums + " items",
            "Struct: Packed " + structs + " items");
    assertThat(project.read("out/generated/M/pack/m/cl_image_desc.java")).contains("of 72 bytes");
  }

  @Test
  void debiansGlRegistryWithItsByteOrderMarkCompiles() throws Exception {
    Path file = Path.of("/usr/share/khronos-api/gl.xml");
    Machine.needs(Files.exists(file), "khronos-api");
    long commands = Files.readAllLines(file).stream().filter(l -> l.contains("<proto")).count();
    var project = new Project(folder).pipeline(PIPELINE);
    project.pack("--strict", "--var", "file=" + file).succeeds();
    assertThat(project.log()).contains("Func: Packed " + commands + " items");
  }

  @Test
  void theShippedLoadersCompileUnderANarrowSelection() throws Exception {
    var project = new Project(folder);
    project
        .copy("modules/OpenCL", "modules/OpenGL")
        .pipeline(
            """
            modules: {OpenCL: {}, OpenGL: {}}
            stages:
              ScrapXML:
                type: khronos-xml
                each:
                  OpenCL: {registries: modules/OpenCL/baseline.xml}
                  OpenGL: {registries: [modules/OpenGL/baseline-gl.xml, modules/OpenGL/baseline-egl.xml]}
              Template:
                type: template
                needs: [ScrapXML]
                each:
                  OpenCL: {select: {api: opencl, version: 1.1, extensions: []}}
                  OpenGL: {select: egl=1.4}
              Descriptions: {type: descriptions, needs: [Template], each: modules}
              Compile: {type: javac, needs: [Descriptions], each: modules}
            """)
        .pack("--strict")
        .succeeds();
    assertThat(project.log()).contains("Template[OpenCL]: Func: Packed 74 items");
  }

  @Test
  void openGlIsWholeByDefaultAndAProfileIsExact() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                """
                version: 1
                vars: {up: ""}
                modules: {Whole: {}, Core: {}, Compatibility: {}}
                stages:
                  ScrapXML:
                    type: khronos-xml
                    with: {registries: "${up}/OpenGL-Registry/xml/gl.xml"}
                    each:
                      Core: {}
                      Compatibility: {}
                      Whole:
                        registries:
                          - ${up}/OpenGL-Registry/xml/gl.xml
                          - ${up}/OpenGL-Registry/xml/glx.xml
                          - ${up}/OpenGL-Registry/xml/wgl.xml
                          - ${up}/EGL-Registry/api/egl.xml
                  Template:
                    type: template
                    needs: [ScrapXML]
                    each:
                      Whole: {}
                      Core: {select: {api: gl, profile: core, version: 4.6, extensions: []}}
                      Compatibility: {select: {api: gl, profile: compatibility, extensions: []}}
                """);
    project.pack("--var", "up=" + Machine.upstream()).succeeds();
    assertThat(project.log().lines())
        .filteredOn(line -> line.contains("WARNING: glx.xml:"))
        .hasSize(2);
    assertThat(project.log())
        .contains(
            "[Whole]: Func: Saved 3739 items (GL 3301, GLX 134, WGL 146, EGL 158)",
            "[Whole]: Enum: Saved 7349 items (GL 6063, GLX 294, WGL 298, EGL 694)",
            "[Whole]: Feature: Saved 37 items (GL 25, GLX 5, WGL 1, EGL 6)",
            "[Whole]: Extension: Saved 1155 items (GL 863, GLX 68, WGL 57, EGL 167)",
            "glXAssociateDMPbufferSGIX is left out: it needs DMbuffer",
            "glXCreateGLXVideoSourceSGIX is left out: it needs VLServer",
            "[Whole]: Func: Packed 3737 items",
            "[Core]: Func: Packed 657 items",
            "[Core]: Enum: Packed 1367 items",
            "[Compatibility]: Func: Packed 1048 items",
            "[Compatibility]: Enum: Packed 1808 items");
  }
}
