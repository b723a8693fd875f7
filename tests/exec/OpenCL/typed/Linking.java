import pack.opencl.typed.Buffer;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.Program;

void run(TypedRig rig, Program program) {
  try (Kernel kernel = program.createKernel("apply");
      Buffer buffer = rig.ints(1, 2, 3)) {
    rig.queue.launch(kernel.setArgs(buffer), 3);
    IO.println(rig.show(buffer));
  }
}

/** Unsigned, as rusticl 22 cannot link a part that has signed arithmetic with one that has none. */
void main() {
  try (var rig = new TypedRig();
      Program header = rig.context.createProgram("uint scale(uint x);");
      Program library = rig.context.createProgram("uint scale(uint x) { return x * FACTOR; }");
      Program user =
          rig.context.createProgram(
              "#include \"scale.h\"\n",
              "kernel void apply(global uint* a) {",
              "  a[get_global_id(0)] = scale(a[get_global_id(0)]);",
              "}")) {
    library.compile("-DFACTOR=7", Map.of());
    user.compile("", Map.of("scale.h", header));
    try (Program linked = rig.context.linkProgram("", user, library)) {
      run(rig, linked);
      try (Program loaded =
          rig.context.createProgramWithBinary(List.of(rig.device), linked.binaries())) {
        loaded.build("");
        run(rig, loaded);
      }
    }
  }
}
