void main() {
  String source =
      """
      kernel void add(global const int* a, global const int* b, global int* sum) {
        size_t i = get_global_id(0);
        sum[i] = a[i] + b[i];
      }
      """;
  try (var rig = new Rig()) {
    MemorySegment a = rig.buffer(Rig.ints(1, 2, 3, -4, Integer.MAX_VALUE - 1));
    MemorySegment b = rig.buffer(Rig.ints(10, 20, 30, -40, 1));
    MemorySegment sum = rig.buffer(Rig.ints(new int[5]));
    rig.run(rig.kernel(rig.program(source), "add"), new long[] {5}, a, b, sum);
    IO.println(rig.show(sum));
  }
}
