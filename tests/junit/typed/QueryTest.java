import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.typed.CLException;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.ErrorCode;
import pack.opencl.typed.NameVersion;
import pack.opencl.typed.PciBusInfo;
import pack.opencl.typed.Version;

class QueryTest extends Recorded {
  @Test
  void textIsAskedForItsSizeFirst() {
    assertEquals("Stub device", device.name());
    called(
        "clGetDeviceInfo(device1, 0x102B, 0, NULL)", "clGetDeviceInfo(device1, 0x102B, 12, ptr)");
  }

  @Test
  void aSizeOfZeroIsEmptyText() {
    assertEquals("", device.builtInKernels());
    called("clGetDeviceInfo(device1, 0x103F, 0, NULL)");
  }

  @Test
  void aNumberIsAskedForWithItsExactSize() {
    assertEquals(8, device.maxComputeUnits());
    assertEquals(1L << 28, device.maxMemAllocSize());
    called("clGetDeviceInfo(device1, 0x1002, 4, ptr)", "clGetDeviceInfo(device1, 0x1010, 8, ptr)");
  }

  @Test
  void versionsAndStructsBecomeRecords() {
    assertEquals("3.0.14", device.numericVersion().toString());
    assertEquals(
        List.of(
            new NameVersion(Version.of(1, 0, 0), "cl_khr_icd"),
            new NameVersion(Version.of(0, 9, 1), "cl_khr_semaphore")),
        device.extensionsWithVersion());
    assertEquals(new PciBusInfo(1, 2, 3, 4), device.pciBusInfoKHR());
    assertEquals("0123456789abcdef", new String(device.uuidKHR(), US_ASCII));
    assertEquals("1\0", new String(device.info(CL.CL_DRIVER_VERSION), US_ASCII));
  }

  @Test
  void objectsInAnswersAreBorrowed() {
    assertEquals(List.of(device), context.devices());
    assertEquals(platform, device.platform());
    assertEquals(Optional.empty(), device.parentDevice());
    calls();
    queue.context().close();
    queue.device().close();
    called(
        "clGetCommandQueueInfo(queue1, 0x1090, 8, ptr)",
        "clGetCommandQueueInfo(queue1, 0x1091, 8, ptr)");
    assertEquals(1, context.referenceCount());
  }

  @Test
  void noDevicesOfATypeIsAnEmptyListAndOtherErrorsAreNot() {
    assertEquals(List.of(), platform.devices(DeviceType.CPU));
    assertEquals(2, platform.devices(DeviceType.ALL).size());
    called(
        "clGetDeviceIDs(platform1, 0x2, 0, NULL)",
        "clGetDeviceIDs(platform1, 0xFFFFFFFF, 0, NULL)",
        "clGetDeviceIDs(platform1, 0xFFFFFFFF, 2, ptr)");
    Stub.failCall("clGetDeviceIDs", 1, CL.CL_OUT_OF_HOST_MEMORY);
    refused(CLException.class, "CL_OUT_OF_HOST_MEMORY", Device::all);
  }

  @Test
  void aDriverThatDoesNotKnowCustomDevicesHasNone() {
    Stub.failCall("clGetDeviceIDs", 1, CL.CL_INVALID_DEVICE_TYPE);
    assertEquals(List.of(), platform.devices(DeviceType.CUSTOM));
    Stub.failCall("clGetDeviceIDs", 1, CL.CL_INVALID_DEVICE_TYPE);
    assertEquals(2, platform.devices(DeviceType.CUSTOM.or(DeviceType.GPU)).size());
    Stub.failCall("clGetDeviceIDs", 1, CL.CL_INVALID_DEVICE_TYPE);
    refused(CLException.class, "DEVICE_TYPE", () -> platform.devices(new DeviceType(1L << 40)));
  }

  @Test
  void anErrorNamesTheFunctionTheCodeAndTheQuery() {
    CLException e =
        refused(
            CLException.class,
            "clGetDeviceInfo failed with CL_INVALID_VALUE (-30) for CL_DEVICE_PIPE_SUPPORT",
            device::pipeSupport);
    assertEquals("clGetDeviceInfo", e.function());
    assertEquals(ErrorCode.INVALID_VALUE, e.error());
    Stub.failCall("clFinish", 1, -9999);
    refused(CLException.class, "clFinish failed with error -9999", queue::finish);
  }

  @Test
  void timersAreSixtyFourBitsWide() {
    assertEquals(5_000_000_001L, device.hostTimer());
    assertEquals(new Device.Timers(7_000_000_002L, 5_000_000_001L), device.deviceAndHostTimer());
    called("clGetHostTimer(device1)", "clGetDeviceAndHostTimer(device1)");
  }
}
