/* How the ICD loader and programs find the functions. */
#include "stub.h"

#define EXTENSION(f) if (strcmp(name, #f) == 0) return f;

void *clGetExtensionFunctionAddress(const char *name) {
  EXTENSION(clIcdGetPlatformIDsKHR)
  EXTENSION(clCreateSubDevicesEXT) EXTENSION(clRetainDeviceEXT) EXTENSION(clReleaseDeviceEXT)
  EXTENSION(clCreateSemaphoreWithPropertiesKHR) EXTENSION(clGetSemaphoreInfoKHR)
  EXTENSION(clRetainSemaphoreKHR) EXTENSION(clReleaseSemaphoreKHR) EXTENSION(clGetSemaphoreHandleForTypeKHR)
  EXTENSION(clEnqueueSignalSemaphoresKHR) EXTENSION(clEnqueueWaitSemaphoresKHR)
  EXTENSION(clEnqueueAcquireExternalMemObjectsKHR) EXTENSION(clEnqueueReleaseExternalMemObjectsKHR)
  EXTENSION(clGetImageRequirementsInfoEXT) EXTENSION(clCreateFromGLBuffer) EXTENSION(clGetGLObjectInfo)
  return NULL;
}

void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) {
  return clGetExtensionFunctionAddress(name);
}

#define F(f) .f = f,

const cl_icd_dispatch dispatch = {
    F(clGetExtensionFunctionAddress) F(clGetExtensionFunctionAddressForPlatform)
    F(clGetPlatformInfo) F(clGetDeviceIDs) F(clGetDeviceInfo) F(clGetHostTimer) F(clGetDeviceAndHostTimer)
    F(clCreateSubDevices) F(clRetainDevice) F(clReleaseDevice)
    F(clCreateSubDevicesEXT) F(clRetainDeviceEXT) F(clReleaseDeviceEXT)
    F(clCreateContext) F(clCreateContextFromType) F(clGetContextInfo) F(clSetContextDestructorCallback)
    F(clRetainContext) F(clReleaseContext)
    F(clCreateBuffer) F(clCreateBufferWithProperties) F(clCreateSubBuffer) F(clCreateFromGLBuffer)
    F(clCreateImage) F(clCreateImageWithProperties) F(clCreatePipe) F(clGetSupportedImageFormats)
    F(clGetMemObjectInfo) F(clGetImageInfo) F(clGetPipeInfo) F(clGetGLObjectInfo)
    F(clSetMemObjectDestructorCallback) F(clRetainMemObject) F(clReleaseMemObject)
    F(clCreateProgramWithSource) F(clCreateProgramWithBinary) F(clBuildProgram)
    F(clGetProgramInfo) F(clGetProgramBuildInfo) F(clSetProgramReleaseCallback)
    F(clSetProgramSpecializationConstant) F(clRetainProgram) F(clReleaseProgram)
    F(clCreateKernel) F(clCreateKernelsInProgram) F(clCloneKernel) F(clSetKernelArg)
    F(clGetKernelInfo) F(clGetKernelArgInfo) F(clGetKernelWorkGroupInfo) F(clGetKernelSubGroupInfo)
    F(clRetainKernel) F(clReleaseKernel)
    F(clCreateCommandQueue) F(clCreateCommandQueueWithProperties) F(clGetCommandQueueInfo)
    F(clFlush) F(clFinish) F(clRetainCommandQueue) F(clReleaseCommandQueue)
    F(clWaitForEvents) F(clGetEventInfo) F(clRetainEvent) F(clReleaseEvent)
    F(clEnqueueReadBuffer) F(clEnqueueWriteBuffer) F(clEnqueueCopyBuffer) F(clEnqueueFillBuffer)
    F(clEnqueueMapBuffer) F(clEnqueueUnmapMemObject) F(clEnqueueNDRangeKernel) F(clEnqueueMarkerWithWaitList)
};
