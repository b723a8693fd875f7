import static pack.opencl.CL.*;

import pack.opencl.CLFunctions;

void main() {
  MemorySegment platform = Rig.platform();
  CLFunctions table = functions(platform);
  String direct = Rig.text((n, v, r) -> clGetPlatformInfo(platform, CL_PLATFORM_NAME, n, v, r));
  String tabled =
      Rig.text((n, v, r) -> table.clGetPlatformInfo(platform, CL_PLATFORM_NAME, n, v, r));
  IO.println("a core function gives the same: " + tabled.equals(direct));

  MemorySegment device = Rig.device();
  String extensions = Rig.text((n, v, r) -> clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS, n, v, r));
  var commands =
      Map.of(
          "cl_khr_command_buffer", "clCreateCommandBufferKHR",
          "cl_khr_create_command_queue", "clCreateCommandQueueWithPropertiesKHR",
          "cl_khr_il_program", "clCreateProgramWithILKHR",
          "cl_khr_semaphore", "clReleaseSemaphoreKHR");
  IO.println(
      "promised, but missing: "
          + Stream.of(extensions.split(" "))
              .filter(commands::containsKey)
              .filter(extension -> !table.isAvailable(commands.get(extension)))
              .toList());
  IO.println("has a made-up function: " + table.isAvailable("clMakeCoffeeKHR"));
}
