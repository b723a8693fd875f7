import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLProgram;

/** Loads and runs the saved program that its argument names. If there is none, it saves one. */
public class Saved {
  static final String SOURCE =
      "kernel void scale(global int* data, int by) { data[get_global_id(0)] *= by; }";

  void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0]);
    try (CLContext context = CLContext.create()) {
      if (!Files.exists(file)) {
        CLProgram.build(context, SOURCE, "").save(file);
        return;
      }
      CLProgram program = CLProgram.load(context, file);
      CLArray<int[]> data = CLArray.of(context, new int[] {1, 2, 3});
      IO.println(
          Arrays.toString(program.kernel("scale").launch(3, data, 7).then(data.read()).invoke()));
    }
  }
}
