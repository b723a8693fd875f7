package pack.stages.opencl.expect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Doc;
import pack.stages.opencl.child.Queries;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Platform;

/** What a device must have for a test to run on it. */
public record Needs(
    @Doc("The least OpenCL version, such as 2.0.") Optional<String> version,
    @Doc("Extensions of the device or its platform.") List<String> extensions,
    @Doc("Optional features of OpenCL C, such as __opencl_c_pipes.") List<String> features,
    @Doc("Whether it must support images.") boolean images,
    @Doc("Whether it must support shared virtual memory.") boolean svm) {
  private static final String FEATURE = "__opencl_c_";

  public Needs {
    features =
        features.stream().map(name -> name.startsWith("__") ? name : FEATURE + name).toList();
    if (version.isPresent() && !version.get().matches("[1-9]\\.\\d")) {
      throw new IllegalArgumentException(
          "a version is like 1.2 or 3.0, not \"" + version.get() + "\"");
    }
  }

  /** Why the test cannot run there, if it cannot. */
  Optional<String> unmetBy(Platform platform, Device device) {
    var lacks = new ArrayList<String>();
    int has = Queries.version(device.info().text("CL_DEVICE_VERSION"));
    if (version.isPresent() && has < Queries.version(version.get())) {
      lacks.add(
          "OpenCL " + version.get() + " (the device has " + has / 100 + "." + has % 100 + ")");
    }
    String offered =
        device.info().text("CL_DEVICE_EXTENSIONS")
            + " "
            + platform.info().text("CL_PLATFORM_EXTENSIONS");
    for (String extension : extensions) {
      if (!(" " + offered + " ").contains(" " + extension + " ")) {
        lacks.add(extension);
      }
    }
    features.stream().filter(feature -> !device.has(feature)).forEach(lacks::add);
    if (images && !device.info().text("CL_DEVICE_IMAGE_SUPPORT").equals("CL_TRUE")) {
      lacks.add("image support");
    }
    if (svm && !device.info().text("CL_DEVICE_SVM_CAPABILITIES").contains("SVM")) {
      lacks.add("shared virtual memory");
    }
    return lacks.isEmpty() ? Optional.empty() : Optional.of("needs " + String.join(", ", lacks));
  }
}
