package pack.stages.opencl;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import pack.api.Caching;
import pack.api.Instance;
import pack.api.Product;
import pack.api.SettingOption;
import pack.api.Stage;
import pack.api.Stage.Finished;
import pack.api.Step;
import pack.api.Work;
import pack.api.Workspace;
import pack.stages.opencl.dispatch.Dispatch;
import pack.stages.opencl.dispatch.Shared;
import pack.stages.opencl.dispatch.TestSettings;
import pack.stages.opencl.suite.SuiteSetting;

/** Runs commands, suites, programs and JUnit classes on every OpenCL platform. */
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
  public List<Product.Made> products(TestSettings settings, Instance instance) {
    String verdict = Dispatch.verdictOf(instance).path();
    return instance.module().stream()
        .map(module -> Product.VERDICT.at(module.name(), verdict))
        .toList();
  }

  @Override
  public Caching caching(TestSettings settings) {
    return Caching.LOCAL;
  }

  @Override
  public void prepare(List<Workspace.Configured<TestSettings>> instances, Work work)
      throws IOException, InterruptedException {
    for (Workspace.Configured<TestSettings> one : instances) {
      if (one.settings().wantsPlatforms()) {
        shared.surveys().prepare(one.settings().discovery(one.instance().folders()), work);
      }
    }
  }

  @Override
  public Set<String> placeholders() {
    return Set.of(SuiteSetting.TEST, SuiteSetting.RESULTS);
  }

  @Override
  public List<SettingOption> options() {
    return List.of(
        new SettingOption("--platform", "platform", "PATTERN", "Test only on these platforms."),
        new SettingOption("--tests", "tests", "PATTERN", "Run only these tests."),
        new SettingOption("--skip-tests", "skipTests", "PATTERN", "Leave out these tests."),
        new SettingOption("--label", "label", "PATTERN", "Run only CTest's tests with this label."),
        new SettingOption(
            "--max-failures", "maxFailures", "N", "Start no more tests after N new failures."),
        new SettingOption(
            "--update-known", "updateKnown", "", "Rewrite the lists of known failures."),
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
