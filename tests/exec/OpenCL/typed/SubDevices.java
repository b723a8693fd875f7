import pack.opencl.typed.Device;
import pack.opencl.typed.PartitionProperty;

void main() {
  Device whole = TypedRig.device();
  if (whole.partitionMaxSubDevices() < 2
      || !whole.partitionProperties().contains(PartitionProperty.EQUALLY)) {
    IO.println("the device cannot be split");
    System.exit(77);
  }
  List<Device> parts = whole.partitionEqually(1);
  Device last = parts.getLast();
  IO.println("one for each compute unit: " + (parts.size() == whole.maxComputeUnits()));
  IO.println("compute units: " + last.maxComputeUnits());
  IO.println("knows its parent: " + last.parentDevice().equals(Optional.of(whole)));
  parts.forEach(Device::close);
}
