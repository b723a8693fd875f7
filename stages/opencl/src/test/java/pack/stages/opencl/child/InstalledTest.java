package pack.stages.opencl.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstalledTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "'', liba.so libb.so",
    "other, libc.so",
    "b.icd, libb.so",
    "other/c.icd, libc.so",
    "libd.so, libd.so"
  })
  void theVendorsVariableIsAFolderAFileOrALibrary(String named, String libraries)
      throws IOException {
    Files.createDirectories(folder.resolve("system"));
    Files.createDirectories(folder.resolve("other"));
    Files.writeString(folder.resolve("system/a.icd"), "liba.so");
    Files.writeString(folder.resolve("system/b.icd"), "libb.so\n");
    Files.writeString(folder.resolve("system/b.icd.off"), "libx.so\n");
    Files.writeString(folder.resolve("other/c.icd"), "libc.so\n");

    var env = Map.of("OPENCL_VENDOR_PATH", "system", "OCL_ICD_VENDORS", named);

    assertThat(Installed.find(env, folder))
        .map(Installed.Entry::library)
        .containsExactly(libraries.split(" "));
  }

  @Test
  void aKnownLibraryIsFoundWithNoFileUnlessAFolderIsNamed() throws IOException {
    String library = Files.createFile(folder.resolve("libnvidia-opencl.so.1")).toString();
    var env = new HashMap<>(Map.of("LD_LIBRARY_PATH", folder.toString()));

    assertThat(Installed.find(env, folder))
        .filteredOn(entry -> entry.library().contains("libnvidia-opencl"))
        .hasSize(1);
    env.put("OCL_ICD_VENDORS", folder.toString());
    assertThat(Installed.find(env, folder)).map(Installed.Entry::library).doesNotContain(library);
  }

  @Test
  void theDriversOfACondaEnvironmentCountUnlessAFolderIsNamed() throws IOException {
    Path vendors = Files.createDirectories(folder.resolve("env/etc/OpenCL/vendors"));
    Files.writeString(vendors.resolve("conda.icd"), "libconda.so\n");
    var env = new HashMap<>(Map.of("CONDA_PREFIX", folder.resolve("env").toString()));

    assertThat(Installed.find(env, folder)).map(Installed.Entry::name).contains("conda.icd");
    env.put("OCL_ICD_VENDORS", folder.toString());
    assertThat(Installed.find(env, folder)).containsExactly(Installed.LOADER);
  }

  @Test
  void withNoFilesTheLoaderIsAsked() {
    assertThat(Installed.find(Map.of("OPENCL_VENDOR_PATH", "absent"), folder))
        .containsExactly(Installed.LOADER);
  }
}
