import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import pack.opencl.typed.BuildException;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;

/** Building, saving and loading. */
class ProgramTest extends DeviceCase {
  private static final String SET = "kernel void set(global int* out) { *out = VALUE; }";

  @TempDir Path folder;

  private static int run(CLProgram program) {
    CLValue<Integer> out = CLValue.of(program.context(), 0);
    return program.kernel("set").launch(1, out).then(out.read()).invoke();
  }

  @Test
  void optionsReachTheCompilerAndAByteOrderMarkDoesNot() {
    try (CLProgram program = CLProgram.build(CONTEXT, "\uFEFF// Код\r\n" + SET, "-D VALUE=42")) {
      assertEquals(42, run(program));
      assertEquals("-D VALUE=42", program.options());
    }
  }

  @Test
  void aBuildErrorCarriesTheCompilersLog() {
    assertContains(
        assertThrows(BuildException.class, () -> CLProgram.build(CONTEXT, SET)).log(), "VALUE");
  }

  @Test
  void theLogOfAGoodBuildIsWhatTheDriverReports() {
    assertEquals(PROGRAM.handle().buildLog(DEVICE.handle()).strip(), PROGRAM.buildLog());
  }

  @Test
  void kernelsAreListedByName() {
    assertEquals(
        List.of("affine", "groups", "values"),
        PROGRAM.kernels().stream().map(CLKernel::name).toList());
    assertEquals(3, PROGRAM.numKernels());
  }

  @Test
  void anUnknownKernelIsRefusedWithTheKnownOnes() {
    assertRefused(
        IllegalArgumentException.class, "[affine, groups, values]", () -> PROGRAM.kernel("afine"));
  }

  @Test
  void aSavedProgramRunsInAnotherContextWithItsChecks() throws IOException {
    Path file = folder.resolve("кеш #1/[a] b.bin");
    PROGRAM.save(file);
    try (CLContext other = CLContext.create(DEVICE)) {
      CLProgram loaded = CLProgram.load(other, file);
      CLKernel kernel = loaded.kernel("affine");
      CLArray<int[]> array = CLArray.of(other, new int[] {1, 2, 3, 4});
      kernel.launch(N, array, 3, 1).invoke();
      assertHolds(array, 4, 7, 10, 13);
      assertRefused(
          IllegalArgumentException.class, "(int factor)", () -> kernel.launch(N, array, 1f, 1));
      assertEquals(SOURCE, loaded.source());
    }
  }

  @Test
  void aDamagedFileNeverReachesTheDriver() throws IOException {
    Path file = folder.resolve("program.bin");
    PROGRAM.save(file);
    byte[] good = Files.readAllBytes(file);
    byte[] flipped = good.clone();
    flipped[good.length / 2] ^= 1;
    for (byte[] bad :
        List.of(flipped, Arrays.copyOf(good, good.length - 1), new byte[0], SET.getBytes(UTF_8))) {
      Files.write(file, bad);
      assertRefused(IOException.class, file + " is damaged", () -> CLProgram.load(CONTEXT, file));
    }
  }

  @Test
  void aMissingFileIsSaidToBeMissing() {
    assertThrows(NoSuchFileException.class, () -> CLProgram.load(CONTEXT, folder.resolve("none")));
  }

  @Test
  void aCacheIsUsedOnlyForTheSameSourceAndOptions() throws IOException {
    Path file = Files.writeString(folder.resolve("cache"), "junk");
    assertFalse(CLProgram.cached(CONTEXT, SET, "-D VALUE=1", file).wasLoaded());
    CLProgram again = CLProgram.cached(CONTEXT, SET, "-D VALUE=1", file);
    assertTrue(again.wasLoaded());
    assertEquals(1, run(again));
    assertThrows(BuildException.class, () -> CLProgram.cached(CONTEXT, SET, "", file));
    assertThrows(BuildException.class, () -> CLProgram.cached(CONTEXT, "?", "-D VALUE=1", file));
    assertEquals("-D VALUE=1", CLProgram.load(CONTEXT, file).options());
  }

  @Test
  void closingAProgramClosesItsKernels() throws IOException {
    PROGRAM.save(folder.resolve("copy"));
    CLProgram program = CLProgram.load(CONTEXT, folder.resolve("copy"));
    CLKernel kernel = program.kernel("affine");
    CLQueue<Void> launch = kernel.launch(N, ints(1, 2, 3, 4), 1, 1);
    program.close();
    onlyError(IllegalStateException.class, errors(launch));
    Stream.<Executable>of(kernel::numArgs, program::buildLog, () -> program.kernel("affine"))
        .forEach(use -> assertRefused(IllegalStateException.class, "is closed", use));
  }
}
