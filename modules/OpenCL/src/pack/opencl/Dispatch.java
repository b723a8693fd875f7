package pack.opencl;

import java.util.HashMap;
import java.util.Map;

/** The layout of the table through which the ICD loader calls a driver. */
final class Dispatch {
  /**
   * A command's place in the table.
   *
   * @param version such as 12: from OpenCL 1.2 on, a driver's table reaches this far
   */
  record Entry(int slot, int version) {}

  /** The commands in the table's order, each after the version that added it. */
  private static final String ORDER =
      """
      10 clGetPlatformIDs clGetPlatformInfo clGetDeviceIDs clGetDeviceInfo clCreateContext
      clCreateContextFromType clRetainContext clReleaseContext clGetContextInfo clCreateCommandQueue
      clRetainCommandQueue clReleaseCommandQueue clGetCommandQueueInfo clSetCommandQueueProperty
      clCreateBuffer clCreateImage2D clCreateImage3D clRetainMemObject clReleaseMemObject
      clGetSupportedImageFormats clGetMemObjectInfo clGetImageInfo clCreateSampler clRetainSampler
      clReleaseSampler clGetSamplerInfo clCreateProgramWithSource clCreateProgramWithBinary
      clRetainProgram clReleaseProgram clBuildProgram clUnloadCompiler clGetProgramInfo
      clGetProgramBuildInfo clCreateKernel clCreateKernelsInProgram clRetainKernel clReleaseKernel
      clSetKernelArg clGetKernelInfo clGetKernelWorkGroupInfo clWaitForEvents clGetEventInfo
      clRetainEvent clReleaseEvent clGetEventProfilingInfo clFlush clFinish clEnqueueReadBuffer
      clEnqueueWriteBuffer clEnqueueCopyBuffer clEnqueueReadImage clEnqueueWriteImage
      clEnqueueCopyImage clEnqueueCopyImageToBuffer clEnqueueCopyBufferToImage clEnqueueMapBuffer
      clEnqueueMapImage clEnqueueUnmapMemObject clEnqueueNDRangeKernel clEnqueueTask
      clEnqueueNativeKernel clEnqueueMarker clEnqueueWaitForEvents clEnqueueBarrier
      clGetExtensionFunctionAddress clCreateFromGLBuffer clCreateFromGLTexture2D
      clCreateFromGLTexture3D clCreateFromGLRenderbuffer clGetGLObjectInfo clGetGLTextureInfo
      clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLContextInfoKHR
      clGetDeviceIDsFromD3D10KHR clCreateFromD3D10BufferKHR clCreateFromD3D10Texture2DKHR
      clCreateFromD3D10Texture3DKHR clEnqueueAcquireD3D10ObjectsKHR clEnqueueReleaseD3D10ObjectsKHR
      11 clSetEventCallback clCreateSubBuffer clSetMemObjectDestructorCallback clCreateUserEvent
      clSetUserEventStatus clEnqueueReadBufferRect clEnqueueWriteBufferRect clEnqueueCopyBufferRect
      clCreateSubDevicesEXT clRetainDeviceEXT clReleaseDeviceEXT clCreateEventFromGLsyncKHR
      12 clCreateSubDevices clRetainDevice clReleaseDevice clCreateImage
      clCreateProgramWithBuiltInKernels clCompileProgram clLinkProgram clUnloadPlatformCompiler
      clGetKernelArgInfo clEnqueueFillBuffer clEnqueueFillImage clEnqueueMigrateMemObjects
      clEnqueueMarkerWithWaitList clEnqueueBarrierWithWaitList
      clGetExtensionFunctionAddressForPlatform clCreateFromGLTexture clGetDeviceIDsFromD3D11KHR
      clCreateFromD3D11BufferKHR clCreateFromD3D11Texture2DKHR clCreateFromD3D11Texture3DKHR
      clCreateFromDX9MediaSurfaceKHR clEnqueueAcquireD3D11ObjectsKHR clEnqueueReleaseD3D11ObjectsKHR
      clGetDeviceIDsFromDX9MediaAdapterKHR clEnqueueAcquireDX9MediaSurfacesKHR
      clEnqueueReleaseDX9MediaSurfacesKHR clCreateFromEGLImageKHR clEnqueueAcquireEGLObjectsKHR
      clEnqueueReleaseEGLObjectsKHR clCreateEventFromEGLSyncKHR
      20 clCreateCommandQueueWithProperties clCreatePipe clGetPipeInfo clSVMAlloc clSVMFree
      clEnqueueSVMFree clEnqueueSVMMemcpy clEnqueueSVMMemFill clEnqueueSVMMap clEnqueueSVMUnmap
      clCreateSamplerWithProperties clSetKernelArgSVMPointer clSetKernelExecInfo
      clGetKernelSubGroupInfoKHR
      21 clCloneKernel clCreateProgramWithIL clEnqueueSVMMigrateMem clGetDeviceAndHostTimer
      clGetHostTimer clGetKernelSubGroupInfo clSetDefaultDeviceCommandQueue
      22 clSetProgramReleaseCallback clSetProgramSpecializationConstant
      30 clCreateBufferWithProperties clCreateImageWithProperties clSetContextDestructorCallback
      """;

  /** Filled only once a command needs more than {@link #isEverywhere}. */
  private static final class Entries {
    static final Map<String, Entry> BY_NAME = new HashMap<>();

    static {
      int version = 0;
      for (String word : ORDER.replace('\n', ' ').split(" ")) {
        if (Character.isDigit(word.charAt(0))) {
          version = Integer.parseInt(word);
        } else {
          BY_NAME.put(word, new Entry(BY_NAME.size(), version));
        }
      }
    }
  }

  private Dispatch() {}

  /** Null for a command that the table does not have. */
  static Entry entry(String command) {
    return Entries.BY_NAME.get(command);
  }

  /** Whether it has no vendor's suffix, which would be two capitals or more. */
  static boolean isCore(String command) {
    int length = command.length();
    return length < 2
        || !Character.isUpperCase(command.charAt(length - 1))
        || !Character.isUpperCase(command.charAt(length - 2))
        || command.equals("clCreateProgramWithIL");
  }

  /** Whether it is one that the loader itself needs of every driver, or answers alone. */
  static boolean isEverywhere(String command) {
    return switch (command) {
      case "clGetPlatformIDs",
          "clGetPlatformInfo",
          "clGetDeviceIDs",
          "clGetDeviceInfo",
          "clUnloadCompiler",
          "clGetExtensionFunctionAddress" ->
          true;
      default -> false;
    };
  }
}
