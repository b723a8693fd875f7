import java.util.Arrays;
import java.util.Random;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.LocalMemory;
import pack.openclabc.NDRange;
import pack.openclabc.Parameter;

/** Multiplies square matrices in tiles of local memory, with one queue for any pair of inputs. */
public class MatrixMultiplication {
  static final int SIZE = 16;
  static final int TILE = 4;

  static final String SOURCE =
      """
      kernel void multiply(global const float* a, global const float* b, global float* product,
                           int size, local float* tileA, local float* tileB) {
        int column = get_global_id(0), row = get_global_id(1);
        int x = get_local_id(0), y = get_local_id(1);
        float sum = 0;
        for (int start = 0; start < size; start += TILE) {
          tileA[y * TILE + x] = a[row * size + start + x];
          tileB[y * TILE + x] = b[(start + y) * size + column];
          barrier(CLK_LOCAL_MEM_FENCE);
          for (int k = 0; k < TILE; k++) sum += tileA[y * TILE + k] * tileB[k * TILE + x];
          barrier(CLK_LOCAL_MEM_FENCE);
        }
        product[row * size + column] = sum;
      }
      """;

  void main() {
    try (CLContext context = CLContext.create()) {
      // region queue
      CLKernel multiply = CLProgram.build(context, SOURCE, "-D TILE=" + TILE).kernel("multiply");
      CLArray<float[]> a = CLArray.allocate(context, float[].class, SIZE * SIZE);
      CLArray<float[]> b = CLArray.allocate(context, float[].class, SIZE * SIZE);
      CLArray<float[]> product = CLArray.allocate(context, float[].class, SIZE * SIZE);
      NDRange range = NDRange.of(SIZE, SIZE).inGroupsOf(TILE, TILE);
      LocalMemory tile = LocalMemory.of(float[].class, TILE * TILE);

      Parameter<float[]> left = Parameter.of("left");
      Parameter<float[]> right = Parameter.of("right");
      CLQueue<float[]> queue =
          a.write(left)
              .alongside(b.write(right))
              .then(multiply.launch(range, a, b, product, SIZE, tile, tile))
              .then(product.read());
      // endregion

      IO.println(queue);
      var random = new Random(1);
      for (int round = 1; round <= 2; round++) {
        float[] x = matrix(random);
        float[] y = matrix(random);
        float[] result = queue.invoke(left.is(x), right.is(y));
        IO.println(
            "Product " + round + " equals the host's: " + Arrays.equals(result, onHost(x, y)));
      }
    }
  }

  /** Small whole numbers, so that no sum is rounded. */
  static float[] matrix(Random random) {
    var matrix = new float[SIZE * SIZE];
    for (int i = 0; i < matrix.length; i++) {
      matrix[i] = random.nextInt(1, 10);
    }
    return matrix;
  }

  static float[] onHost(float[] a, float[] b) {
    var product = new float[SIZE * SIZE];
    for (int i = 0; i < product.length; i++) {
      for (int k = 0; k < SIZE; k++) {
        product[i] += a[i / SIZE * SIZE + k] * b[k * SIZE + i % SIZE];
      }
    }
    return product;
  }
}
