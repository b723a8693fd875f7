import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLProgram;

/** Builds a program on its first run, and loads the saved binaries on later ones. */
public class CachedProgram {
  static final String SOURCE =
      "kernel void square(global int* data) { data[get_global_id(0)] *= data[get_global_id(0)]; }";

  void main() throws IOException {
    Path folder = Path.of(System.getenv().getOrDefault("PACK_SCRATCH", "."));
    try (CLContext context = CLContext.create()) {
      // region cache
      CLProgram program = CLProgram.cached(context, SOURCE, "", folder.resolve("square.bin"));
      IO.println(program.wasLoaded() ? "Loaded from the cache" : "Built from source");
      // endregion

      CLArray<int[]> data = CLArray.of(context, new int[] {1, 2, 3, 4});
      int[] squares = program.kernel("square").launch(4, data).then(data.read()).invoke();
      IO.println(Arrays.toString(squares));
    }
  }
}
