import pack.opencl.typed.Context;

void main() {
  try (var rig = new TypedRig()) {
    Context context = rig.queue;
    IO.println(context);
  }
}
