package pack.stages.opencl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import pack.api.Checkup;
import pack.api.Checkup.Finding;
import pack.api.Checkup.Level;
import pack.api.PackException;
import pack.api.Workspace;
import pack.stages.opencl.dispatch.TestSettings;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;

/** Tells {@code pack doctor} which platforms the tests would run on. */
public final class PlatformsCheckup implements Checkup {
  private static final String SUBJECT = "OpenCL";

  @Override
  public List<Finding> check(Workspace workspace) throws IOException, InterruptedException {
    var findings = new LinkedHashSet<Finding>();
    for (var machine : Machines.of(workspace).entrySet()) {
      try {
        Survey survey =
            machine
                .getKey()
                .survey(Discovery.ESSENTIALS, workspace.processes(), workspace.scratch());
        findings.addAll(findings(survey, machine.getValue()));
      } catch (PackException e) {
        findings.add(new Finding(Level.PROBLEM, SUBJECT, String.valueOf(e.getMessage())));
      }
    }
    return List.copyOf(findings);
  }

  private static List<Finding> findings(Survey survey, List<TestSettings> users) {
    var findings = new ArrayList<Finding>();
    for (Platform platform : survey.usable()) {
      String devices =
          platform.devices().stream().map(Device::name).collect(Collectors.joining(", "));
      findings.add(new Finding(Level.OK, SUBJECT, platform.label() + ": " + devices));
    }
    for (Survey.Remark remark : survey.remarks()) {
      findings.add(new Finding(Level.NOTE, SUBJECT, remark.sentence()));
    }
    if (survey.usable().isEmpty()) {
      boolean needed =
          users.stream().anyMatch(user -> user.wantsPlatforms() && !user.allowNoPlatform());
      findings.add(
          new Finding(
              needed ? Level.PROBLEM : Level.NOTE,
              SUBJECT,
              "No usable platform. " + Survey.REMEDY));
    }
    for (TestSettings user : users) {
      for (String unmet : user.require().map(wanted -> wanted.unmetBy(survey)).orElse(List.of())) {
        findings.add(new Finding(Level.PROBLEM, SUBJECT, unmet));
      }
    }
    return findings;
  }
}
