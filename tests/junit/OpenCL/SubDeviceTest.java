import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.Device;
import pack.opencl.typed.PartitionProperty;

class SubDeviceTest extends DriverCase {
  @Test
  void aDeviceSplitsIntoItsComputeUnits() {
    assumeTrue(
        DEVICE.partitionMaxSubDevices() > 1
            && DEVICE.partitionProperties().contains(PartitionProperty.EQUALLY),
        "the device cannot be split");
    List<Device> parts = DEVICE.partitionEqually(1);
    assertEquals(DEVICE.maxComputeUnits(), parts.size());
    assertEquals(1, parts.getLast().maxComputeUnits());
    assertEquals(Optional.of(DEVICE), parts.getLast().parentDevice());
    parts.forEach(Device::close);
  }
}
