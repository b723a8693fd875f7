import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.DeviceType;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLDevice;
import pack.openclabc.CLPlatform;
import pack.openclabc.CLQueue;
import pack.openclabc.CLSubDevice;
import pack.openclabc.CLValue;

/** Platforms, devices and contexts. */
class DeviceTest extends DeviceCase {
  @Test
  void thePlatformIsTheOneUnderTest() {
    assumeTrue(System.getenv("PACK_PLATFORM") != null, "not run by pack");
    assertContains(System.getenv("PACK_PLATFORM"), DEVICE.platform().name().strip());
  }

  @Test
  void objectsForOneDeviceAreEqual() {
    CLPlatform again = CLPlatform.all().get(CLPlatform.all().indexOf(DEVICE.platform()));
    assertEquals(DEVICE.platform(), again);
    assertTrue(new HashSet<>(again.devices()).contains(DEVICE));
  }

  @Test
  void aTypeWithNoDeviceGivesAnEmptyList() {
    assertEquals(List.of(), DEVICE.platform().devices(DeviceType.CUSTOM));
  }

  @Test
  void gettersAreTyped() {
    assertTrue(DEVICE.version().startsWith("OpenCL "));
    assertTrue(DEVICE.maxMemAllocSize() <= DEVICE.globalMemSize());
    assertEquals(DEVICE.maxWorkItemDimensions(), DEVICE.maxWorkItemSizes().length);
  }

  @Test
  void propertiesAgreeWithTheGetters() {
    Map<String, Object> properties = DEVICE.properties();
    assertEquals(DEVICE.name(), properties.get("CL_DEVICE_NAME"));
    assertEquals(DEVICE.maxComputeUnits(), properties.get("CL_DEVICE_MAX_COMPUTE_UNITS"));
    assertTrue(properties.size() > 60, properties::toString);
    assertEquals(
        DEVICE.platform().vendor(), DEVICE.platform().properties().get("CL_PLATFORM_VENDOR"));
  }

  @Test
  void theDefaultContextIsSharedUntilItIsClosed() {
    CLContext first = CLContext.getDefault();
    assertSame(first, CLContext.getDefault());
    assertEquals(List.of(CLDevice.getDefault()), first.devices());
    first.close();
    try (CLContext second = CLContext.getDefault()) {
      assertEquals(1, second.numDevices());
    }
  }

  @Test
  void aContextHasEachDeviceOnceAndAtLeastOne() {
    try (CLContext context = CLContext.create(DEVICE, DEVICE)) {
      assertEquals(List.of(DEVICE), context.devices());
    }
    assertThrows(IllegalArgumentException.class, () -> CLContext.create(List.of()));
  }

  @Test
  void closingAContextClosesWhatWasMadeInIt() {
    CLContext context = CLContext.create(DEVICE);
    CLArray<int[]> array = CLArray.of(context, new int[] {1});
    CLQueue<int[]> read = array.read();
    read.invoke();
    context.close();
    context.close();
    assertTrue(array.memory().isClosed());
    onlyError(IllegalStateException.class, errors(read));
    assertRefused(IllegalStateException.class, "is closed", () -> CLValue.of(context, 1));
    assertRefused(IllegalStateException.class, "is closed", context::numDevices);
  }

  @Test
  void aContextMayBeClosedWhileAQueueRuns() {
    CLContext context = CLContext.create(DEVICE);
    CLArray<int[]> array = CLArray.allocate(context, int[].class, 1 << 16);
    CLQueue<?> fills = array.fill(1).repeat(200);
    CLQueue<?> queue = fills.alongside(CLQueue.run(context::close)).then(array.read());
    onlyError(IllegalStateException.class, errors(queue));
  }

  @Test
  void aQueueMaySpanContexts() {
    try (CLContext other = CLContext.create(DEVICE)) {
      CLArray<int[]> here = ints(1, 2, 3, 4);
      CLArray<int[]> there = CLArray.allocate(other, int[].class, N);
      CLQueue<int[]> queue = affine(here, 2, 0).then(there.write(here.read())).then(there.read());
      assertArrayEquals(new int[] {2, 4, 6, 8}, queue.invoke());
    }
  }

  @Test
  void aDeviceSplitsOrSaysThatItCannot() {
    if (DEVICE.canSplit()) {
      List<CLSubDevice> parts = DEVICE.splitEqually(1);
      assertEquals(DEVICE.maxComputeUnits(), parts.size());
      assertEquals(1, parts.getLast().maxComputeUnits());
      assertEquals(DEVICE, parts.getLast().parent());
      parts.forEach(CLSubDevice::close);
      assertThrows(IllegalStateException.class, parts.getLast()::name);
      assertThrows(IllegalArgumentException.class, () -> DEVICE.splitByCounts(1, 1 << 20));
    } else {
      assertRefused(
          UnsupportedOperationException.class, "cannot be split", () -> DEVICE.splitEqually(1));
    }
  }

  @Test
  void commandsGoToTheChosenDeviceOfAContext() {
    assumeTrue(DEVICE.canSplit(), "the device cannot be split");
    List<CLSubDevice> parts = DEVICE.splitByCounts(1, 1);
    try (CLContext context = CLContext.create(parts)) {
      parts.forEach(CLSubDevice::close);
      CLArray<int[]> array = CLArray.of(context, new int[2]);
      CLQueue<?> queue = array.fill(1).then(array.fill(2, 1, 1).on(parts.get(1)));
      assertArrayEquals(new int[] {1, 2}, queue.then(array.read()).invoke());
      assertContains(
          onlyError(IllegalArgumentException.class, errors(array.read().on(DEVICE))).getMessage(),
          "is not a device of");
    }
  }
}
