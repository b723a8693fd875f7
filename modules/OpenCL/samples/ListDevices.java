import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.Platform;

void main() {
  // region list
  for (Platform platform : Platform.all()) {
    IO.println("Platform " + platform.name() + ", " + platform.version());
    for (Device device : platform.devices(DeviceType.ALL)) {
      IO.println("  " + device.name() + " " + device.type());
      IO.println("    compute units: " + device.maxComputeUnits());
      IO.println("    memory: " + (device.globalMemSize() >> 20) + " MB");
      IO.println("    work-item sizes: " + Arrays.toString(device.maxWorkItemSizes()));
    }
  }
  // endregion
}
