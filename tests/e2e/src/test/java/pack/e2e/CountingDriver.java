package pack.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The OpenCL driver in tests/stubs/counting, which records calls and counts references. */
public final class CountingDriver {
  private static final Path SOURCES = Project.CHECKOUT.resolve("tests/stubs/counting");

  /** The class through which a program asks and instructs the driver: compile it with that. */
  public static final Path CONTROL = SOURCES.resolve("Stub.java");

  private static final String BUILD =
      "gcc -shared -fPIC -Wall -Werror -Wl,-Bsymbolic -Wl,-z,defs -o \"$2\" \"$1\"/*.c";

  private CountingDriver() {}

  /** Builds the driver in a project, and makes it the only one that its processes see. */
  public static void install(Project project) throws IOException, InterruptedException {
    Machine.needsProgram("gcc");
    Machine.needs(Files.exists(Path.of("/usr/include/CL/cl_icd.h")), "opencl-c-headers");
    String library = project.path("counting/libcounting.so").toString();
    project.write("counting/counting.icd", library + "\n");
    project.run("sh", "-c", BUILD, "sh", SOURCES.toString(), library).succeeds();
    project
        .env("OCL_ICD_VENDORS", project.path("counting").toString())
        .env("OCL_ICD_FILENAMES", "")
        .env("COUNTING_DRIVER", library);
  }
}
