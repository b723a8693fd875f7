import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceEXT;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;
import pack.opencl.typed.QueueProperties;

class OwnershipTest extends Recorded {
  @Test
  void eachReferenceIsReleasedOnceAndIsUselessAfterThat() {
    Buffer first = context.createBuffer(MemFlags.READ_WRITE, 16);
    Buffer second = first.retain();
    first.close();
    first.close();
    assertTrue(first.isClosed());
    refused(IllegalStateException.class, "is closed", first::size);
    refused(IllegalStateException.class, "is closed", first::retain);
    refused(IllegalStateException.class, "is closed", () -> queue.readBuffer(first, 0, new int[1]));
    assertFalse(second.isClosed());
    assertEquals(first, second);
    second.close();
    called(
        "clCreateBuffer(context1, 0x1, 16, NULL)",
        "clRetainMemObject(mem1)",
        "clReleaseMemObject(mem1)",
        "clReleaseMemObject(mem1)");
  }

  @Test
  void threadsThatCloseTogetherReleaseOnce() {
    List<Buffer> buffers =
        IntStream.range(0, 500).mapToObj(_ -> context.createBuffer(MemFlags.NONE, 1)).toList();
    IntStream.range(0, 4).parallel().forEach(_ -> buffers.forEach(Buffer::close));
    assertEquals(500, calls().stream().filter(call -> call.startsWith("clRelease")).count());
  }

  @Test
  void anObjectIsReleasedAfterThoseThatNeedIt() {
    Context own = Context.create(device);
    Program program = own.buildProgram("kernel void f(global int* a) {}");
    Buffer whole = own.createBuffer(MemFlags.NONE, 32);
    Buffer part = whole.createSubBuffer(MemFlags.NONE, 16, 16);
    Kernel kernel = program.createKernel("f").setArgs(part);
    calls();
    own.close();
    program.close();
    whole.close();
    part.close();
    called();
    kernel.close();
    called(
        "clReleaseKernel(kernel1)",
        "clReleaseMemObject(mem2)",
        "clReleaseMemObject(mem1)",
        "clReleaseProgram(program1)",
        "clReleaseContext(context2)");
  }

  @Test
  void aCloseNeverOvertakesACallOnAnotherThread() {
    for (int round = 0; round < 20; round++) {
      Buffer buffer = context.createBuffer(MemFlags.NONE, 1);
      Context borrowed = buffer.context();
      CompletableFuture<?> asking =
          CompletableFuture.runAsync(() -> {
            while (buffer.context().equals(borrowed)) {
              Thread.onSpinWait();
            }
          });
      buffer.size();
      buffer.close();
      refused(CompletionException.class, "is closed", asking::join);
      calls();
    }
  }

  @Test
  void aRawHandleIsBorrowedOrAdopted() {
    Context.borrow(platform.functions(), context.segment()).close();
    CL.clRetainContext(context.segment());
    Context.adopt(platform.functions(), context.segment()).close();
    called("clRetainContext(context1)", "clReleaseContext(context1)");
  }

  @Test
  void aContextNamesItsPlatform() {
    String named = "0x1084 0x%X".formatted(platform.segment().address());
    List<Device> both = platform.devices(DeviceType.ALL);
    calls();
    platform.createContext(both, CL.CL_CONTEXT_INTEROP_USER_SYNC, 1).close();
    platform.createContext(DeviceType.GPU).close();
    called(
        "clCreateContext([" + named + " 0x1085 0x1], [device1 device2], NULL)",
        "clReleaseContext(context2)",
        "clCreateContextFromType([" + named + "], 0x4, NULL)",
        "clReleaseContext(context3)");
  }

  @Test
  void queuesTakeFlagsOrProperties() {
    try (CommandQueue _ = context.createQueue(device, QueueProperties.PROFILING_ENABLE);
        CommandQueue _ = context.createQueueWithProperties(device);
        CommandQueue _ = context.createQueueWithProperties(device, CL.CL_QUEUE_SIZE, 256)) {
      called(
          "clCreateCommandQueue(context1, device1, 0x2)",
          "clCreateCommandQueueWithProperties(context1, device1, NULL)",
          "clCreateCommandQueueWithProperties(context1, device1, [0x1094 0x100])");
    }
  }

  @Test
  void subDevicesAreOwnedAndRootDevicesAreNot() {
    device.close();
    device.partitionEqually(4).forEach(Device::close);
    called(
        "clCreateSubDevices(device1, [0x1086 0x4], 0, NULL)",
        "clCreateSubDevices(device1, [0x1086 0x4], 2, ptr)",
        "clReleaseDevice(part1)",
        "clReleaseDevice(part2)");
    List<Device> parts = device.partitionByCounts(3, 1);
    assertEquals("clCreateSubDevices(device1, [0x1087 0x3 0x1], 2, ptr)", calls().getLast());
    assertEquals(List.of(3, 1), parts.stream().map(Device::maxComputeUnits).toList());
    assertEquals(Optional.of(device), parts.getFirst().parentDevice());
    parts.forEach(Device::close);
  }

  @Test
  void theExtensionsSubDevicesAreCountedByItsOwnFunctions() {
    try (DeviceEXT part = device.partitionEXT(CL.CL_DEVICE_PARTITION_EQUALLY_EXT, 8).getFirst()) {
      part.retain().close();
    }
    called(
        "clCreateSubDevicesEXT(device1, [0x4050 0x8], 0, NULL)",
        "clCreateSubDevicesEXT(device1, [0x4050 0x8], 1, ptr)",
        "clRetainDeviceEXT(part1)",
        "clReleaseDeviceEXT(part1)",
        "clReleaseDeviceEXT(part1)");
  }
}
