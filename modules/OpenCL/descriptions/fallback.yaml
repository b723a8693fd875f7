# What the Javadoc says where the specification is not checked out, or is silent.
fallback: true

parameters:
  blocking_map: whether to return only when the region is mapped
  blocking_read: whether to return only when the data has been read
  blocking_write: whether to return only when _ptr_ may be reused
  buffer: the buffer
  command_queue: the command queue
  context: the context
  count: the number of entries in each of the arrays
  device: the device
  device_list: an array of devices
  devices: an array of devices
  dst_buffer: the buffer to copy to
  errcode_ret: receives the error code, unless it is `NULL`
  event_wait_list: the events that must complete first, or `NULL`
  flags: a bit field of options
  func_name: the name of the function, as a C string
  global_work_offset: the first global id in each dimension, or `NULL` for zeros
  global_work_size: the number of work-items in each dimension
  host_ptr: memory that holds the initial contents, or `NULL`
  image: the image
  image_desc: the type and dimensions of the image
  image_format: the channel order and data type of a pixel
  input_row_pitch: the bytes from one row of _ptr_ to the next, or 0 if they are packed
  input_slice_pitch: the bytes from one slice of _ptr_ to the next, or 0 if they are packed
  kernel: the kernel
  local_work_size: the size of a work-group in each dimension, or `NULL` to let the driver choose
  memobj: the buffer, image or pipe
  num_devices: the number of devices
  num_entries: how many entries the result array can take
  num_events_in_wait_list: the length of _event_wait_list_
  offset: where the region starts, in bytes
  options: the options, as a C string, or `NULL`
  origin: where the region starts, as three coordinates
  param_name: which property to get
  param_value: receives the value, or is `NULL` to ask only for its size
  param_value_size: the size of _param_value_ in bytes
  param_value_size_ret: receives the size of the value in bytes, unless it is `NULL`
  pattern: the bytes to repeat
  pattern_size: the size of _pattern_ in bytes
  pfn_notify: the function to call back
  platform: the platform
  program: the program
  properties: the properties
  ptr: the host memory
  region: the width, height and depth of the region
  sampler: the sampler
  size: the size in bytes
  src_buffer: the buffer to copy from
  user_data: passed to the callback as it is
  work_dim: the number of dimensions

items:
  # Parts. No declaration can have a name with a hyphen.
  gives-status:
    returns: "{CL_SUCCESS}, or a negative error code"
  gives-event:
    include: [gives-status]
    parameters:
      event: receives a new event for this command, which the caller must release, unless it is `NULL`
  gives-value:
    include: [gives-status]
    details: Call it once for the size of the value, and again for the value.
  gives-object:
    returns: the new object, which the caller must release, or `NULL` on failure

  clGetPlatformIDs: {summary: Lists the platforms., include: [gives-status]}
  clGetPlatformInfo: {summary: Gets a property of a platform., include: [gives-value]}
  clGetDeviceIDs: {summary: Lists the devices of a platform that are of a type., include: [gives-status]}
  clGetDeviceInfo: {summary: Gets a property of a device., include: [gives-value]}
  clCreateSubDevices{,EXT}: {summary: Splits a device into sub-devices., include: [gives-status]}
  clGetDeviceAndHostTimer: {summary: Reads the clocks of a device and of the host at one moment., include: [gives-status]}
  clGetHostTimer: {summary: Reads the host's clock as a device sees it., include: [gives-status]}
  clGetExtensionFunctionAddressForPlatform: Gets the address of an extension function on a platform.
  clRetain*: {summary: Adds one to the object's reference count., include: [gives-status]}
  clRelease*:
    summary: Takes one from the object's reference count.
    details: The object is deleted when the count is zero and no pending command uses it.
    include: [gives-status]

  clCreateContext: {summary: Creates a context for some devices of one platform., include: [gives-object]}
  clCreateContextFromType: {summary: Creates a context for a platform's devices of a type., include: [gives-object]}
  clGetContextInfo: {summary: Gets a property of a context., include: [gives-value]}
  clSetContextDestructorCallback: {summary: Has a function called when a context is deleted., include: [gives-status]}

  clCreateCommandQueue: {summary: Creates a command queue from a bit field of properties., include: [gives-object]}
  clCreateCommandQueueWithProperties{,KHR}: {summary: Creates a command queue from a list of properties., include: [gives-object]}
  clSetDefaultDeviceCommandQueue: {summary: Chooses the queue on which a device's kernels enqueue by default., include: [gives-status]}
  clSetCommandQueueProperty: {summary: Turns properties of a command queue on or off., include: [gives-status]}
  clGetCommandQueueInfo: {summary: Gets a property of a command queue., include: [gives-value]}
  clFlush: {summary: Sends a queue's commands to the device and does not wait for them., include: [gives-status]}
  clFinish: {summary: Waits until every command of a queue has completed., include: [gives-status]}

  clCreateBuffer: {summary: Creates a buffer., include: [gives-object]}
  clCreateSubBuffer: {summary: Creates a buffer that is a region of another., include: [gives-object]}
  clCreateImage: {summary: Creates an image or an array of images., include: [gives-object]}
  clCreateImage2D: {summary: Creates a 2D image., include: [gives-object]}
  clCreateImage3D: {summary: Creates a 3D image., include: [gives-object]}
  clCreatePipe: {summary: Creates a pipe through which kernels pass packets., include: [gives-object]}
  clGetSupportedImageFormats: {summary: Lists the image formats that a context can use., include: [gives-status]}
  clGetMemObjectInfo: {summary: Gets a property that all memory objects have., include: [gives-value]}
  clGetImageInfo: {summary: Gets a property of an image., include: [gives-value]}
  clGetPipeInfo: {summary: Gets a property of a pipe., include: [gives-value]}
  clSetMemObjectDestructorCallback: {summary: Has a function called when a memory object is deleted., include: [gives-status]}
  clSVMAlloc: Allocates memory that the host and the devices of a context address alike.
  clSVMFree: Frees shared virtual memory at once, without waiting for commands that use it.
  clCreateSampler: {summary: Creates a sampler from its three settings., include: [gives-object]}
  clCreateSamplerWithProperties: {summary: Creates a sampler from a list of properties., include: [gives-object]}
  clGetSamplerInfo: {summary: Gets a property of a sampler., include: [gives-value]}

  clCreateProgramWithSource: {summary: Creates a program from source text., include: [gives-object]}
  clCreateProgramWithBinary: {summary: Creates a program from one binary for each device., include: [gives-object]}
  clCreateProgramWithBuiltInKernels: {summary: Creates a program from kernels built into the devices., include: [gives-object]}
  clCreateProgramWithIL{,KHR}: {summary: Creates a program from an intermediate language such as SPIR-V., include: [gives-object]}
  clBuildProgram: {summary: Compiles and links a program., include: [gives-status]}
  clCompileProgram: {summary: Compiles a program without linking it., include: [gives-status]}
  clLinkProgram: {summary: Links compiled programs into an executable or a library., include: [gives-object]}
  clSetProgramReleaseCallback: {summary: Has a function called when a program is deleted., include: [gives-status]}
  clSetProgramSpecializationConstant: {summary: Sets a constant of an intermediate-language program before its build., include: [gives-status]}
  clUnloadCompiler: {summary: Hints that the compiler's resources may be freed., include: [gives-status]}
  clUnloadPlatformCompiler: {summary: Hints that a platform's compiler may free its resources., include: [gives-status]}
  clGetProgramInfo: {summary: Gets a property of a program., include: [gives-value]}
  clGetProgramBuildInfo: {summary: "Gets a property of a program's build for one device, such as its log.", include: [gives-value]}

  clCreateKernel: {summary: Creates a kernel from a function of a built program., include: [gives-object]}
  clCreateKernelsInProgram: {summary: Creates a kernel for each kernel function of a built program., include: [gives-status]}
  clCloneKernel: {summary: Copies a kernel with its arguments., include: [gives-object]}
  clSetKernelArg: {summary: Sets an argument of a kernel., include: [gives-status]}
  clSetKernelArgSVMPointer: {summary: Sets an argument of a kernel to shared virtual memory., include: [gives-status]}
  clSetKernelExecInfo: {summary: Tells a kernel of shared memory that it reaches other than by arguments., include: [gives-status]}
  clGetKernelInfo: {summary: Gets a property of a kernel., include: [gives-value]}
  clGetKernelArgInfo: {summary: Gets a property of a kernel's argument., include: [gives-value]}
  clGetKernelWorkGroupInfo: {summary: Gets a property of a kernel on one device., include: [gives-value]}
  clGetKernelSubGroupInfo{,KHR}: {summary: Gets a property of a kernel's sub-groups on one device., include: [gives-value]}

  clWaitForEvents: {summary: Waits until some events have completed., include: [gives-status]}
  clGetEventInfo: {summary: Gets a property of an event., include: [gives-value]}
  clGetEventProfilingInfo: {summary: Gets the time at which a command reached a state., include: [gives-value]}
  clCreateUserEvent: {summary: Creates an event that the host completes., include: [gives-object]}
  clSetUserEventStatus: {summary: Completes a user event or makes it fail., include: [gives-status]}
  clSetEventCallback: {summary: Has a function called when an event reaches a state., include: [gives-status]}

  clEnqueueReadBuffer: {summary: Enqueues a read from a buffer to host memory., include: [gives-event]}
  clEnqueueReadBufferRect: {summary: Enqueues a read from a 2D or 3D region of a buffer to host memory., include: [gives-event]}
  clEnqueueReadImage: {summary: Enqueues a read from a region of an image to host memory., include: [gives-event]}
  clEnqueueWrite*: {include: [gives-event]}
  clEnqueueFillBuffer: {summary: Enqueues filling a region of a buffer with a pattern., include: [gives-event]}
  clEnqueueFillImage: {summary: Enqueues filling a region of an image with a colour., include: [gives-event]}
  clEnqueueCopyBuffer: {summary: Enqueues a copy between buffers., include: [gives-event]}
  clEnqueueCopyBufferRect: {summary: Enqueues a copy between 2D or 3D regions of buffers., include: [gives-event]}
  clEnqueueCopyImage: {summary: Enqueues a copy between images., include: [gives-event]}
  clEnqueueCopyImageToBuffer: {summary: Enqueues a copy from an image to a buffer., include: [gives-event]}
  clEnqueueCopyBufferToImage: {summary: Enqueues a copy from a buffer to an image., include: [gives-event]}
  clEnqueueMap{Buffer,Image}:
    summary: Enqueues mapping a region of the memory object into the host's address space.
    returns: the address of the region, or `NULL` on failure
    include: [gives-event]
  clEnqueueUnmapMemObject: {summary: Enqueues the end of a mapping., include: [gives-event]}
  clEnqueueMigrateMemObjects: {summary: Enqueues moving memory objects to the queue's device or the host., include: [gives-event]}
  clEnqueueNDRangeKernel: {summary: Enqueues a kernel over a range of work-items., include: [gives-event]}
  clEnqueueTask: {summary: Enqueues a kernel as one work-item., include: [gives-event]}
  clEnqueueNativeKernel: {summary: Enqueues a call of a host function., include: [gives-event]}
  clEnqueueMarker{,WithWaitList}: {summary: Enqueues a command that completes when earlier ones have., include: [gives-event]}
  clEnqueueBarrier{,WithWaitList}: {summary: Holds back a queue's later commands until earlier ones complete., include: [gives-event]}
  clEnqueueWaitForEvents: {summary: Holds back a queue's later commands until some events complete., include: [gives-status]}
  clEnqueueSVMFree: {summary: Enqueues freeing shared virtual memory., include: [gives-event]}
  clEnqueueSVMMemcpy: {summary: Enqueues a copy within host or shared virtual memory., include: [gives-event]}
  clEnqueueSVMMemFill: {summary: Enqueues filling shared virtual memory with a pattern., include: [gives-event]}
  clEnqueueSVMMap: {summary: Enqueues handing coarse-grained shared memory to the host., include: [gives-event]}
  clEnqueueSVMUnmap: {summary: Enqueues handing coarse-grained shared memory back to the devices., include: [gives-event]}
  clEnqueueSVMMigrateMem: {summary: Enqueues moving shared virtual memory to the queue's device or the host., include: [gives-event]}

  clIcdGetPlatformIDsKHR: {summary: Lists a driver's platforms for the ICD loader., include: [gives-status]}
  clGetImageRequirementsInfoEXT: {summary: Gets the alignment or size that an image would need., include: [gives-value]}
  clCreateSemaphoreWithPropertiesKHR: {summary: Creates a semaphore., include: [gives-object]}
  clEnqueueWaitSemaphoresKHR: {summary: Enqueues a wait for semaphores., include: [gives-event]}
  clEnqueueSignalSemaphoresKHR: {summary: Enqueues signalling semaphores., include: [gives-event]}
  clGetSemaphoreInfoKHR: {summary: Gets a property of a semaphore., include: [gives-value]}
  clGetSemaphoreHandleForTypeKHR: {summary: Exports a semaphore as a handle of the operating system., include: [gives-status]}
  clEnqueueAcquire{GL,ExternalMem}Objects{,KHR}: {summary: Enqueues taking over memory objects that another API shares., include: [gives-event]}
  clEnqueueRelease{GL,ExternalMem}Objects{,KHR}: {summary: Enqueues handing shared memory objects back to the other API., include: [gives-event]}
  clCreateFromGL*: {summary: Creates a memory object that shares the storage of an OpenGL object., include: [gives-object]}
  clGetGLObjectInfo: {summary: Gets the OpenGL object behind a memory object., include: [gives-status]}
  clGetGLTextureInfo: {summary: Gets a property of the OpenGL texture behind an image., include: [gives-value]}
  clGetGLContextInfoKHR: {summary: Gets the devices that can share with an OpenGL context., include: [gives-value]}

  cl_buffer_region: The part of a buffer that a sub-buffer covers.
  cl_image_desc: The type and dimensions of an image.
  cl_image_format: The channels of a pixel, and the type of each.
  cl_name_version{,_khr}: A name with its version.
  cl_device_pci_bus_info_khr: Where a device is on the PCI bus.
