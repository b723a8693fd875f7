package pack.stages.opencl;

import java.util.List;
import pack.api.Instance;
import pack.api.SettingOption;
import pack.api.Stage;
import pack.api.Stage.Finished;
import pack.api.Step;
import pack.stages.opencl.dispatch.Dispatch;
import pack.stages.opencl.dispatch.Shared;
import pack.stages.opencl.dispatch.TestSettings;

/** Runs programs, JUnit classes and commands on every OpenCL platform. */
public final class OpenclStage implements Stage<TestSettings> {
  private final Shared shared = new Shared();

  @Override
  public String type() {
    return "opencl-test";
  }

  @Override
  public Class<TestSettings> settings() {
    return TestSettings.class;
  }

  @Override
  public List<Step> plan(TestSettings settings, Instance instance) {
    return List.of(new Dispatch(settings, instance, shared).step());
  }

  @Override
  public List<SettingOption> options() {
    return List.of(
        new SettingOption("--platform", "platform", "PATTERN", "Test only on these platforms."),
        new SettingOption("--tests", "tests", "PATTERN", "Run only these tests."),
        new SettingOption("--each-device", "eachDevice", "", "Run each test on every device."),
        new SettingOption("--rerun-failed", "rerunFailed", "", "Run only the tests that failed."),
        new SettingOption("--repeat", "repeat", "N", "Run each test N times."),
        new SettingOption("--shard", "shard", "I/N", "Run share I of N of the tests."),
        new SettingOption(
            "--update-expected", "updateExpected", "", "Rewrite the tests' expected output."),
        new SettingOption(
            "--allow-no-platform",
            "allowNoPlatform",
            "",
            "With no OpenCL platform, skip the tests that need one."));
  }

  @Override
  public void review(List<Finished<TestSettings>> instances) {
    shared.review(instances);
  }
}
