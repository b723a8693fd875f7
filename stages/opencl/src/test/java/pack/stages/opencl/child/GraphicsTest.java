package pack.stages.opencl.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphicsTest {
  @TempDir Path folder;

  private final Map<String, String> env =
      new HashMap<>(
          Map.of(
              "LD_LIBRARY_PATH", "lib",
              "LIBGL_DRIVERS_PATH", "modules",
              "__EGL_VENDOR_LIBRARY_DIRS", "vendors"));

  @BeforeEach
  void install() throws IOException {
    write("vendors/a.json", "{\"ICD\": {\"library_path\" : \"libvendor.so.0\"}}");
    write("vendors/b.json", "{\"ICD\": {\"library_path\": \"" + folder + "/own/egl.so\"}}");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private String fingerprint() throws IOException {
    return Graphics.fingerprint(env, folder.toFile());
  }

  @ParameterizedTest
  @CsvSource({
    "lib/libGLX_mesa.so.0, true",
    "lib/libgallium-25.so, true",
    "lib/libvendor.so.0, true",
    "lib/dri/iris_dri.so, true",
    "modules/swrast_dri.so, true",
    "own/egl.so, true",
    "vendors/c.json, true",
    "lib/libpng.so, false"
  })
  void aFileCountsIfADriverMayLoadIt(String path, boolean counts) throws IOException {
    write(path, "old");
    String before = fingerprint();
    write(path, "newer");
    assertThat(!fingerprint().equals(before)).isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource({
    "MESA_GL_VERSION_OVERRIDE, true",
    "GALLIUM_DRIVER, true",
    "__GLX_VENDOR_LIBRARY_NAME, true",
    "DISPLAY, false"
  })
  void aVariableCountsIfItSteersADriver(String name, boolean counts) throws IOException {
    String before = fingerprint();
    env.put(name, "set");
    assertThat(!fingerprint().equals(before)).isEqualTo(counts);
  }
}
