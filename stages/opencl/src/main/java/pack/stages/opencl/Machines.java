package pack.stages.opencl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pack.api.Workspace;
import pack.stages.opencl.dispatch.TestSettings;
import pack.stages.opencl.platform.Discovery;

/** The distinct ways in which a pipeline looks for platforms. */
final class Machines {
  private Machines() {}

  /** Each way, with the instances that use it; this machine's alone if no instance has one. */
  static Map<Discovery, List<TestSettings>> of(Workspace workspace) throws IOException {
    var machines = new LinkedHashMap<Discovery, List<TestSettings>>();
    for (var instance : workspace.instances(TestSettings.class)) {
      machines
          .computeIfAbsent(
              instance.settings().discovery(workspace.folders()), _ -> new ArrayList<>())
          .add(instance.settings());
    }
    if (machines.isEmpty()) {
      machines.put(Discovery.ofThisMachine(workspace.folders().root()), List.of());
    }
    return machines;
  }
}
