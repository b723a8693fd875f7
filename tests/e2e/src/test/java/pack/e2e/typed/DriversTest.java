package pack.e2e.typed;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Shipped;

/** A plain {@code java} with PoCL and rusticl both loaded, as no test under pack has them. */
@Tag("slow")
class DriversTest {
  private static final String PROGRAM =
      """
      import pack.opencl.CL;
      import pack.opencl.typed.*;

      void show(String what, Runnable action) {
        try {
          action.run();
          IO.println(what + ": allowed");
        } catch (RuntimeException e) {
          IO.println(what + ": " + e.getClass().getSimpleName());
        }
      }

      Device of(String platform) {
        return Device.all().stream()
            .filter(device -> device.platform().name().startsWith(platform))
            .findFirst()
            .orElseThrow();
      }

      void main(String[] none) throws Exception {
        Device pocl = of("Portable");
        Device rusticl = of("rusticl");
        show("own extension", () -> CL.clRetainDeviceEXT(pocl.segment()));
        show("other's extension", () -> CL.clRetainDeviceEXT(rusticl.segment()));

        Context context = Context.create(pocl);
        CommandQueue queue = context.createQueue(pocl);
        Buffer own = context.createBuffer(MemFlags.READ_WRITE, new int[] {7});
        Buffer foreign = Context.create(rusticl).createBuffer(MemFlags.READ_WRITE, 4);
        Kernel divide =
            context.buildProgram("kernel void f(global int* x, int by) { *x /= by; }").createKernel("f");
        show("other's buffer", () -> queue.readBuffer(foreign, 0, new int[1]));
        show("other's argument", () -> divide.setArg(0, foreign));

        show("the kernel's division", () -> {
          queue.launch(divide.setArgs(own, 0), 1);
          queue.finish();
        });
        show("the program's division", () -> IO.println(7 / none.length));

        Runtime.getRuntime().addShutdownHook(new Thread(() -> IO.println("the hook ran")));
        new ProcessBuilder("sh", "-c", "kill $PPID").start();
        Thread.sleep(50_000);
      }
      """;

  @Test
  void neitherDriverGetsTheOthersObjectsOrTheJvmsSignals(@TempDir Path folder) throws Exception {
    var project = new Project(folder).write("Main.java", PROGRAM);
    for (String name : new String[] {"pocl.icd", "rusticl.icd"}) {
      Path installed = Path.of("/etc/OpenCL/vendors", name);
      Machine.needs(Files.exists(installed), name);
      project.write("vendors/" + name, Files.readString(installed));
    }
    project
        .env("OCL_ICD_VENDORS", project.path("vendors").toString())
        .env("RUSTICL_ENABLE", "llvmpipe")
        .env("LD_PRELOAD", "")
        .run(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            Shipped.jar("OpenCL").toString(),
            "Main.java")
        .exits(143)
        .prints(
            """
            own extension: allowed
            other's extension: MissingFunctionException
            other's buffer: IllegalArgumentException
            other's argument: IllegalArgumentException
            the kernel's division: allowed
            the program's division: ArithmeticException
            the hook ran
            """);
  }
}
