package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** Finding platforms among drivers that misbehave. */
@Tag("slow")
class DiscoveryTest {
  @TempDir Path folder;

  @Test
  void badDriversAreReportedAndCostTheOthersNothing() throws Exception {
    Project project = Stubs.project(folder, "crash", "good", "none", "unlisted");
    project.write("vendors/gone.icd", "/nowhere/libgone.so\n").write("vendors/void.icd", "");
    project.pipeline(Stubs.pipeline("commands: {t: 'true'}"));

    project.pack().succeeds();

    assertThat(Stubs.results(project)).containsExactly("t on good: passed");
    assertThat(project.log())
        .contains(
            "WARNING: Driver \"crash.icd\" crashed with SIGSEGV",
            "WARNING: Driver \"gone.icd\" cannot be loaded: /nowhere/libgone.so: cannot open",
            "WARNING: Driver \"void.icd\" cannot be read, or names no library",
            "WARNING: Platform \"unlisted\" fails clGetDeviceIDs with error -6",
            "NOTE: Platform \"none\" has no devices",
            "Test: Switched to platform \"good\" and using 1 devices\nTest: Executing \"t\": OK\n");
  }

  @Test
  void aDriverThatHangsIsGivenUpOn() throws Exception {
    Project project = Stubs.project(folder, "hang");
    project.pipeline(Stubs.pipeline("{probeTimeout: 700ms, commands: {t: 'true'}}"));

    project
        .pack("platforms")
        .exits(1)
        .prints("Driver \"hang.icd\" hangs: its probe timed out after 700ms", "no usable");
  }

  @Test
  void everySourceOfDriversCountsAndEachTestSeesItsOwnAlone() throws Exception {
    Project project = Stubs.project(folder, "same-pair");
    project.write("vendors/windows.icd", "\uFEFF" + Stubs.library(project, "same-b") + "\r\n");
    project.write("vendors/again.icd", project.path("vendors") + "/../same-pair.so");
    project.env("OCL_ICD_FILENAMES", Stubs.library(project, "named").toString());
    Stubs.library(project, "listed");
    project.pipeline(
        Stubs.pipeline(
            """
            drivers: [{library: ./listed.so, env: {EXTRA: yes}}]
            require: 5
            commands:
              t: >
                echo "$PACK_PLATFORM $PACK_PLATFORM_INDEX $PACK_DEVICE_INDEX $EXTRA$OCL_ICD_FILENAMES:"
                $(sed 's|.*/||' "$OCL_ICD_VENDORS"*) $(ls -A "$PACK_SCRATCH"; touch "$PACK_SCRATCH/x")
            """));

    project.pack().succeeds();

    assertThat(project.report().get("tests"))
        .map(test -> test.get("platform").asText() + " = " + test.get("output").asText().strip())
        .containsExactly(
            "Same = Same 0 0 : same-pair.so",
            "Same #2 = Same 1 0 : same-pair.so",
            "Same #3 = Same 0 0 : same-b.so",
            "named = named 0 0 : named.so",
            "listed = listed 0 0 yes: listed.so");
  }

  @Test
  void twoVersionsOfADriverGetTheirNamesAndAnExactNamePicksOneAlone() throws Exception {
    Project project = Stubs.project(folder, "same-a", "same-b", "same-c", "same-d", "crash");
    project.pipeline(
        Stubs.pipeline(
            """
            drivers:
              - {library: vendors/same-a.icd, name: stub}
              - {library: ./vendors/../same-b.so, name: stub-next}
              - {library: ./crash.so, name: next}
            require: [next]
            commands:
              t: {run: 'true', expect: {skip: {stub: exactly, Same: exactly}}}
            """));

    project.pack().exits(1).prints("required platform \"next\" is absent");

    assertThat(Stubs.results(project))
        .containsExactly(
            "t on stub: skipped",
            "t on stub-next: passed",
            "t on Same: skipped",
            "t on Same #2: passed");
  }

  @Test
  void rusticlIsOfferedTheProcessorOnlyWhereItHasNoDevice() throws Exception {
    Project project = Stubs.project(folder, "librusticl-gpu", "librusticl-soft");
    String test = "commands: {t: 'echo \"$PACK_PLATFORM=$RUSTICL_ENABLE\"'}\n";

    project.pipeline(Stubs.pipeline(test)).pack().succeeds();
    assertThat(outputs(project)).containsExactly("librusticl-gpu=", "librusticl-soft=llvmpipe");

    project.pipeline(Stubs.pipeline(test + "env: {RUSTICL_ENABLE: iris}")).pack().succeeds();
    assertThat(outputs(project)).containsExactly("librusticl-gpu=iris", "librusticl-soft=iris");
  }

  @Test
  void aProbeWithHelpThatIsNotNeededIsNotWaitedFor() throws Exception {
    Project project = Stubs.project(folder, "librusticl-shy");
    project.pipeline(Stubs.pipeline("{probeTimeout: 60m, commands: {t: 'true'}}"));

    project.pack().succeeds();

    assertThat(Stubs.results(project)).containsExactly("t on librusticl-shy: passed");
  }

  @Test
  void featuresAreListedByADeviceOfVersion3AndFollowFromOlderVersions() throws Exception {
    Project project = Stubs.project(folder, "v11", "v20", "v30");
    project.pipeline(
        Stubs.pipeline(
            """
            commands:
              images: {run: 'true', expect: {needs: {features: [__opencl_c_images]}}}
              pipes: {run: 'true', expect: {needs: {features: [pipes]}}}
            """));

    project.pack().succeeds();

    assertThat(Stubs.results(project))
        .filteredOn(result -> result.endsWith("passed"))
        .containsExactlyInAnyOrder(
            "images on v20: passed", "images on v30: passed", "pipes on v20: passed");
    assertThat(project.log()).contains("needs __opencl_c_pipes");
  }

  @Test
  void aDriverThatAnEarlierStageReplacesIsProbedAgain() throws Exception {
    Project project = Stubs.project(folder, "good", "other");
    String test =
        Stubs.pipeline("commands: {t: 'echo $PACK_DEVICE_TYPE $PACK_DRIVER_VERSION'}")
            + "    needs: [Break]\n  Break: {type: exec, with: {run: 'sleep 1; rm other.so'}}\n";

    project.pipeline(test).pack().succeeds();

    assertThat(project.log()).contains("WARNING: Driver \"other.icd\" cannot be loaded");
    assertThat(outputs(project)).containsExactly("GPU 1.2.3");
  }

  @Test
  void aRunWithNothingToDoIsNotPlannedAndStillNoticesItsDrivers() throws Exception {
    Project project = Stubs.project(folder, "frail", "good").write("data", "");
    project.pipeline(Stubs.pipeline("commands: {t: {run: [/bin/true], inputs: [data]}}"));
    project.pack().succeeds();
    JsonNode platforms = project.report().get("platforms");

    assertThat(rest(project).report().get("platforms")).isEqualTo(platforms).hasSize(2);
    assertThat(Stubs.results(project))
        .containsExactly("t on frail: passed, reused", "t on good: passed, reused");

    project.write("broken", "").pack().prints("Driver \"frail.icd\" crashed with SIGSEGV");
    assertThat(Stubs.results(project)).containsExactly("t on good: passed, reused");

    Files.delete(project.path("broken"));
    Path added = Stubs.library(project, "new");
    rest(project).write("vendors/new.icd", added.toString()).pack().succeeds();
    assertThat(Stubs.results(project)).contains("t on new: passed");

    rest(project).env("LIBGL_ALWAYS_SOFTWARE", "yes").pack().succeeds();
    assertThat(Stubs.results(project)).contains("t on good: passed");
  }

  @Test
  void aDriverIsTheSameWhetherOrNotItsProbeHasAnAotCache() throws Exception {
    Project project = Stubs.project(folder, "good").write("data", "");
    project.pipeline(Stubs.pipeline("commands: {t: {run: [/bin/true], inputs: [data]}}"));
    project.env("PACK_AOT", "on").pack().succeeds();

    project.env("PACK_AOT", "off").pack().succeeds();

    assertThat(Stubs.results(project)).containsExactly("t on good: passed, reused");
  }

  /** Runs until a run puts no task on a worker, which shows that it has taken the shortcut. */
  private static Project rest(Project project) throws Exception {
    for (int run = 0; run < 20; run++) {
      project.pack().succeeds();
      if (!project.read("logs/trace.json").contains("Test")) {
        return project;
      }
    }
    throw new AssertionError("no run took the shortcut");
  }

  private static List<String> outputs(Project project) throws IOException {
    return project
        .report()
        .get("tests")
        .valueStream()
        .map(test -> test.get("output").asText().strip())
        .toList();
  }

  @Test
  void anAbsentRequiredPlatformFailsTheRunAfterTheOthersHaveRun() throws Exception {
    Project project = Stubs.project(folder, "good", "none");
    project.pipeline(
        Stubs.pipeline("{require: {names: [good, none], count: 2}, commands: {t: 'true'}}"));

    project
        .pack()
        .exits(1)
        .prints("required platform \"none\" is absent", "required number of platforms is 2");

    assertThat(Stubs.results(project)).containsExactly("t on good: passed");
    project.pack("doctor").exits(1).prints("good: Device A", "required platform \"none\"");
  }

  @Test
  void withNoPlatformOnlyAFlagMakesAPass() throws Exception {
    Project project = Stubs.project(folder);
    project.pipeline(
        Stubs.pipeline("commands: {gpu: 'true', host: {run: 'true', expect: {device: false}}}"));

    project.pack().exits(1).prints("no usable OpenCL platform", "pocl-opencl-icd");
    project.pack("--allow-no-platform").succeeds();

    assertThat(Stubs.results(project))
        .containsExactlyInAnyOrder("host on no device: passed", "gpu on no platform: skipped");
    assertThat(project.read("out/test/Test/verdict.json")).contains("--allow-no-platform");
  }

  @Test
  void infoDecodesEachTypeAndSkipsWhatAVersionLacks() throws Exception {
    Project project = Stubs.project(folder, "v11", "v12-errors", "v20-long", "v30-blank-three");

    String[] platforms =
        project.pack("platforms", "--info").succeeds().out().split("(?m)^Platform");

    assertThat(platforms).hasSize(5);
    assertThat(platforms[1])
        .contains(
            "CL_PLATFORM_VERSION == \"OpenCL 1.1 stub\"\n",
            "CL_DEVICE_TYPE == CL_DEVICE_TYPE_GPU\n",
            "CL_DEVICE_MAX_COMPUTE_UNITS == 4000000000\n",
            "CL_DEVICE_GLOBAL_MEM_SIZE == 18446744073709551615\n",
            "CL_DEVICE_MAX_WORK_GROUP_SIZE == 64\n",
            "CL_DEVICE_MAX_WORK_ITEM_SIZES == [8, 4, 2]\n",
            "CL_DEVICE_IMAGE_SUPPORT == CL_FALSE\n",
            "CL_DEVICE_LOCAL_MEM_TYPE == CL_GLOBAL\n",
            "CL_DEVICE_SINGLE_FP_CONFIG == CL_FP_DENORM | CL_FP_FMA | 0x100000\n",
            "Skipped: CL_DEVICE_PARTITION_TYPE\n");
    assertThat(platforms[2])
        .contains(
            "CL_DEVICE_PARTITION_TYPE == []\n",
            "Failed: CL_DEVICE_MAX_COMPUTE_UNITS: error -5\n",
            "Failed: CL_DEVICE_GLOBAL_MEM_SIZE: a size of 2 where 8 is due\n",
            "Skipped: CL_DEVICE_SVM_CAPABILITIES\n");
    assertThat(platforms[3])
        .startsWith(" \"" + "x".repeat(100) + "...\"")
        .contains(
            "CL_DEVICE_VENDOR == \"" + "x".repeat(100_000) + "\"\n",
            "CL_DEVICE_SVM_CAPABILITIES == CL_DEVICE_SVM_COARSE_GRAIN_BUFFER\n",
            "Skipped: CL_PLATFORM_NUMERIC_VERSION\n",
            "Skipped: CL_DEVICE_UUID_KHR\n");
    assertThat(platforms[4])
        .contains(
            "Device 2: unnamed (GPU)\n",
            "CL_PLATFORM_NAME == \"\"\n",
            "CL_PLATFORM_NUMERIC_VERSION == 3.0.7\n",
            "CL_DEVICE_ILS_WITH_VERSION == [SPIR-V 1.2.0, other 0.0.1]\n",
            "CL_DEVICE_UUID_KHR == 00010203-0405-0607-0809-0a0b0c0d0eff\n",
            "Skipped: CL_DEVICE_LUID_KHR\n",
            "CL_DEVICE_PCI_BUS_INFO_KHR == 0001:af:03.4\n");
  }
}
