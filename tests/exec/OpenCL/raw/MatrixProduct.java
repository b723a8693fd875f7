import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static pack.opencl.CL.*;

// The sides differ, so that swapped dimensions show.
static final int ROWS = 12;
static final int INNER = 20;
static final int COLUMNS = 7;

static final String SOURCE =
    """
    kernel void multiply(global const float* a, global const float* b, global float* c, int inner) {
      size_t row = get_global_id(0), column = get_global_id(1), columns = get_global_size(1);
      float sum = 0;
      for (int k = 0; k < inner; k++) {
        sum += a[row * inner + k] * b[k * columns + column];
      }
      c[row * columns + column] = sum;
    }
    """;

/** Small whole numbers, whose sums of products are exact on any device. */
float[] matrix(Random random, int size) {
  float[] cells = new float[size];
  for (int i = 0; i < size; i++) {
    cells[i] = random.nextInt(-9, 10);
  }
  return cells;
}

void main() {
  var random = new Random(1);
  float[] a = matrix(random, ROWS * INNER);
  float[] b = matrix(random, INNER * COLUMNS);
  float[] product;
  try (var rig = new Rig()) {
    MemorySegment kernel = rig.kernel(rig.program(SOURCE), "multiply");
    Rig.check(clSetKernelArg(kernel, 3, Integer.BYTES, Rig.ints(INNER)));
    MemorySegment c = rig.buffer(Rig.ARENA.allocate(JAVA_FLOAT, ROWS * COLUMNS));
    rig.run(
        kernel,
        new long[] {ROWS, COLUMNS},
        rig.buffer(Rig.ARENA.allocateFrom(JAVA_FLOAT, a)),
        rig.buffer(Rig.ARENA.allocateFrom(JAVA_FLOAT, b)),
        c);
    product = rig.read(c).toArray(JAVA_FLOAT);
  }
  int right = 0;
  for (int cell = 0; cell < product.length; cell++) {
    float sum = 0;
    for (int k = 0; k < INNER; k++) {
      sum += a[cell / COLUMNS * INNER + k] * b[k * COLUMNS + cell % COLUMNS];
    }
    right += product[cell] == sum ? 1 : 0;
  }
  IO.println(right + " of " + product.length + " cells match the host's product");
}
