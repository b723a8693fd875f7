import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.Profile;

/** Times each command of a queue on the device, and writes a trace for Perfetto. */
public class DeviceTimes {
  void main() throws IOException {
    Path folder = Files.createTempDirectory("trace");
    try (CLContext context = CLContext.create()) {
      CLKernel twice =
          CLProgram.build(context, "kernel void twice(global int* x) { x[get_global_id(0)] *= 2; }")
              .kernel("twice");
      CLArray<int[]> data = CLArray.allocate(context, int[].class, 256);

      // region profile
      CLQueue<int[]> queue =
          data.fill(1).then(twice.launch(256, data).repeat(2).named("doubling")).then(data.read());

      Profile<int[]> profile = queue.profile();
      IO.println("result: " + profile.result()[0]);
      IO.println(profile);
      profile.writeTrace(folder.resolve("trace.json"));
      // endregion
    }
    Files.delete(folder.resolve("trace.json"));
    Files.delete(folder);
  }
}
