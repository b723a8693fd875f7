import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLDevice;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.NDRange;

/** What the tests on a device share. Building is the slow part, so there is one program. */
abstract class DeviceCase extends QueueCase {
  /** Drivers for CPUs compile a kernel again for each size of work-group, so there is one. */
  static final int N = 4;

  static final String SOURCE =
      """
      typedef struct { int first; float second; } pair;

      kernel void affine(global int* data, int factor, int addend) {
        size_t i = get_global_id(0);
        data[i] = (int) ((uint) data[i] * (uint) factor + (uint) addend);
      }

      kernel void values(global float* out, uchar byte, long wide, float real, float3 vector,
                         pair both, constant float4* table) {
        out[0] = byte; out[1] = wide >> 32; out[2] = real; out[3] = vector.z;
        out[4] = both.first; out[5] = both.second; out[6] = table[0].w;
      }

      kernel void groups(global int* out, local int* shared) {
        size_t at = get_local_id(1) * get_local_size(0) + get_local_id(0);
        shared[at] = 10 * get_global_id(1) + get_global_id(0);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (at == 0) out[get_group_id(0)] = shared[0] + shared[1] + shared[2] + shared[3];
      }
      """;

  static final CLDevice DEVICE = CLDevice.getDefault();
  static final CLContext CONTEXT = CLContext.create(DEVICE);
  static final CLProgram PROGRAM = CLProgram.build(CONTEXT, SOURCE);
  static final CLKernel AFFINE = PROGRAM.kernel("affine");

  static CLArray<int[]> ints(int... data) {
    return CLArray.of(CONTEXT, data);
  }

  /** Turns each of the N elements x into factor * x + addend. */
  static CLQueue<Void> affine(CLArray<int[]> array, Object factor, Object addend) {
    return AFFINE.launch(N, array, factor, addend);
  }

  /** A launch that every driver refuses, since no device has work-groups of this size. */
  static CLQueue<Void> refusedLaunch(CLArray<int[]> array) {
    return AFFINE.launch(NDRange.of(1 << 20).inGroupsOf(1 << 20), array, 1, 1);
  }

  static void assertHolds(CLArray<int[]> array, int... expected) {
    assertArrayEquals(expected, array.read().invoke());
  }
}
