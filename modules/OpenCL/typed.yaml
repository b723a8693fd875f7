# What the typed layer needs to know and cl.xml does not say. docs/typed.md describes this file.
# It needs only what baseline.xml has too, so the typed API is the same from either.
registry: CL
needs: [clSetContextDestructorCallback]  # OpenCL 3.0
status: cl_int
throws: CLException
empty: [CL_DEVICE_NOT_FOUND, CL_PLATFORM_NOT_FOUND_KHR]
booleans: [cl_bool]

objects:
  Platform: {type: cl_platform_id, root: true}
  Device: {type: cl_device_id, retain: clRetainDevice, release: clReleaseDevice}
  DeviceEXT:
    doc: A sub-device of {@code cl_ext_device_fission}, which counts references in its own way.
    extends: Device
    retain: clRetainDeviceEXT
    release: clReleaseDeviceEXT
  Context: {type: cl_context, retain: clRetainContext, release: clReleaseContext}
  CommandQueue:
    type: cl_command_queue
    retain: clRetainCommandQueue
    release: clReleaseCommandQueue
  Memory:
    doc: A buffer, an image or a pipe.
    type: cl_mem
    retain: clRetainMemObject
    release: clReleaseMemObject
  Buffer: {extends: Memory}
  Image: {extends: Memory, doc: "Pixels of one format, in one to three dimensions."}
  Pipe: {extends: Memory, doc: Packets that kernels write and read in order.}
  Sampler:
    doc: How a kernel reads an image.
    type: cl_sampler
    retain: clRetainSampler
    release: clReleaseSampler
  Program: {type: cl_program, retain: clRetainProgram, release: clReleaseProgram}
  Kernel: {type: cl_kernel, retain: clRetainKernel, release: clReleaseKernel}
  Event:
    type: cl_event
    retain: clRetainEvent
    release: clReleaseEvent
  UserEvent: {extends: Event}
  Semaphore:
    doc: A semaphore of {@code cl_khr_semaphore}.
    type: cl_semaphore_khr
    retain: clRetainSemaphoreKHR
    release: clReleaseSemaphoreKHR

wrappers:
  Version: [cl_version, cl_version_khr]

records:
  BufferRegion: cl_buffer_region(long origin, long size)
  ImageFormat: cl_image_format(ChannelOrder order, ChannelType type)
  ImageDesc: cl_image_desc(MemObjectType type, long width, long height, long depth, long arraySize,
    long rowPitch, long slicePitch, int mipLevels, int samples, Memory? over)
  NameVersion: cl_name_version(Version version, String name)
  PciBusInfo: cl_device_pci_bus_info_khr(int domain, int bus, int device, int function)

callbacks:
  ContextCallback: String message
  EventCallback: Event event, ExecutionStatus status
  ProgramCallback: Program program

methods:
  Platform:
    - call: borrowed List<Platform> all = clGetPlatformIDs(out.length, out, found)
      doc: The installed platforms, in no fixed order; none if there is no driver.
    - internal borrowed List<Device> devicesOf = clGetDeviceIDs(this, DeviceType type, out.length,
      out, found)
    - void unloadCompiler = clUnloadPlatformCompiler(this)
    - call: instance Context createContext = clCreateContext(terminated long... properties,
        devices.length, List<Device> devices, NULL, NULL, status)
      first: &platform properties = withPlatform(properties);
      then: result.need(devices);
    - call: instance Context createContext = clCreateContext(terminated long... properties,
        devices.length, List<Device> devices, lasting ContextCallback onError, data, status)
      first: *platform
      then: |-
        result.need(devices);
        result.removeWhenDestroyed(key);
    - call: instance Context createContext = clCreateContextFromType(terminated long... properties,
        DeviceType type, NULL, NULL, status)
      first: *platform
    - call: instance Context createContext = clCreateContextFromType(terminated long... properties,
        DeviceType type, lasting ContextCallback onError, data, status)
      first: *platform
      then: result.removeWhenDestroyed(key);

  Device:
    - List<Device> partition = clCreateSubDevices(this, terminated long... properties, out.length,
      out, found)
    - List<DeviceEXT> partitionEXT = clCreateSubDevicesEXT(this, terminated long... properties,
      out.length, out, found)
    - long hostTimer = clGetHostTimer(this, out)
    - Timers deviceAndHostTimer = clGetDeviceAndHostTimer(this, out long device, out long host)

  Context:
    - CommandQueue createQueue = clCreateCommandQueue(this, Device device, 0, status)
    - CommandQueue createQueue = clCreateCommandQueue(this, Device device,
      QueueProperties properties, status)
    - CommandQueue createQueueWithProperties = clCreateCommandQueueWithProperties(this,
      Device device, terminated long... properties, status)
    - void setDefaultDeviceQueue = clSetDefaultDeviceCommandQueue(this, Device device,
      CommandQueue queue)
    - Buffer createBuffer = clCreateBuffer(this, MemFlags flags, long size, NULL, status)
    - call: Buffer createBuffer = clCreateBuffer(this, MemFlags flags, data.bytes, source data,
        status)
      doc: Creates a buffer with a copy of the data, or over it if the flags have
        {@link MemFlags#USE_HOST_PTR}; it must then be native memory that outlives the buffer.
      first: flags = HostMemory.flagsFor("clCreateBuffer", flags, data);
      then: &hold HostMemory.hold(result, flags, data);
    - Buffer createBufferWithProperties = clCreateBufferWithProperties(this,
      terminated long... properties, MemFlags flags, long size, NULL, status)
    - call: Buffer createBufferWithProperties = clCreateBufferWithProperties(this,
        terminated long... properties, MemFlags flags, data.bytes, source data, status)
      first: flags = HostMemory.flagsFor("clCreateBufferWithProperties", flags, data);
      then: *hold
    - call: Image createImage = clCreateImage(this, MemFlags flags, ImageFormat format,
        ImageDesc desc, NULL, status)
      then: &share HostMemory.share(result, desc);
    - call: Image createImage = clCreateImage(this, MemFlags flags, ImageFormat format,
        ImageDesc desc, source data, status)
      doc: Creates an image with a copy of the data, or over it if the flags have
        {@link MemFlags#USE_HOST_PTR}; it must then be native memory that outlives the image.
      first: flags = HostMemory.flagsFor("clCreateImage", flags, format, desc, data);
      then: *hold
    - call: Image createImageWithProperties = clCreateImageWithProperties(this,
        terminated long... properties, MemFlags flags, ImageFormat format, ImageDesc desc, NULL,
        status)
      then: *share
    - List<ImageFormat> supportedImageFormats = clGetSupportedImageFormats(this, MemFlags flags,
      MemObjectType type, out.length, out, found)
    - Pipe createPipe = clCreatePipe(this, MemFlags flags, int packetSize, int maxPackets, NULL,
      status)
    - Sampler createSampler = clCreateSampler(this, boolean normalizedCoords,
      AddressingMode addressing, FilterMode filter, status)
    - Sampler createSamplerWithProperties = clCreateSamplerWithProperties(this,
      terminated long... properties, status)
    - internal MemorySegment[size] svmAllocate = clSVMAlloc(this, MemFlags flags, long size,
      int alignment)
    - internal void svmRelease = clSVMFree(this, MemorySegment memory)
    - Program createProgram = clCreateProgramWithSource(this, sources.length, String... sources,
      NULL, status)
    - Program createProgramWithIL = clCreateProgramWithIL(this, byte[] il, il.bytes, status)
    - Program createProgramWithILKHR = clCreateProgramWithILKHR(this, byte[] il, il.bytes, status)
    - Program createProgramWithBuiltInKernels = clCreateProgramWithBuiltInKernels(this,
      devices.length, List<Device> devices, String kernelNames, status)
    - UserEvent createUserEvent = clCreateUserEvent(this, status)
    - Semaphore createSemaphore = clCreateSemaphoreWithPropertiesKHR(this,
      terminated long... properties, status)
    - Buffer createFromGLBuffer = clCreateFromGLBuffer(this, MemFlags flags, int buffer, status)
    - Image createFromGLTexture = clCreateFromGLTexture(this, MemFlags flags, int target,
      int mipLevel, int texture, status)
    - Image createFromGLRenderbuffer = clCreateFromGLRenderbuffer(this, MemFlags flags,
      int renderbuffer, status)
    - void onDestroy = clSetContextDestructorCallback(this, once Runnable action, data)

  Memory:
    - void onDestroy = clSetMemObjectDestructorCallback(this, once Runnable action, data)
    - GlObject glObject = clGetGLObjectInfo(this, out GlObjectType type, out int name)

  Buffer:
    - Buffer createSubBuffer = clCreateSubBuffer(this, MemFlags flags,
      CL_BUFFER_CREATE_TYPE_REGION, BufferRegion region, status)

  Program:
    - internal void buildFor = clBuildProgram(this, devices.length, List<Device> devices,
      String options, NULL, NULL)
    - internal void buildFor = clBuildProgram(this, devices.length, List<Device> devices,
      String options, once ProgramCallback done, data)
    - internal void compileWith = clCompileProgram(this, 0, NULL, String options, headers.length,
      List<Program> headers, String[headers] names, NULL, NULL)
    - Kernel createKernel = clCreateKernel(this, String name, status)
    - List<Kernel> createKernels = clCreateKernelsInProgram(this, out.length, out, found)
    - void onRelease = clSetProgramReleaseCallback(this, once Runnable action, data)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      byte value)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      short value)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      int value)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      long value)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      float value)
    - void setSpecializationConstant = clSetProgramSpecializationConstant(this, int id, value.bytes,
      double value)

  Kernel:
    - internal void nameSvmPointers = clSetKernelExecInfo(this, CL_KERNEL_EXEC_INFO_SVM_PTRS,
      pointers.bytes, MemorySegment... pointers)
    - void setSvmFineGrainSystem = clSetKernelExecInfo(this,
      CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, used.bytes, boolean used)

  Event:
    - call: void await = clWaitForEvents(1, this)
      first: flush();
      then: ended();
    - call: void awaitAll = clWaitForEvents(events.length, Event... events)
      first: |-
        if (events.length == 0) {
          return;
        }
      then: ended(events);
    - internal void whenStatus = clSetEventCallback(this, ExecutionStatus when,
      once EventCallback callback, data)

  UserEvent:
    - call: void complete = clSetUserEventStatus(this, CL_COMPLETE)
      doc: Lets the commands that wait for it run.
      then: opened();
    - call: void fail = clSetUserEventStatus(this, ErrorCode error)
      doc: Ends the commands that wait for it.
      then: opened();

  Semaphore:
    - int fileDescriptor = clGetSemaphoreHandleForTypeKHR(this, Device device,
      ExternalSemaphoreHandleType type, out.bytes, out, found)
    - byte[] externalHandle = clGetSemaphoreHandleForTypeKHR(this, Device device,
      ExternalSemaphoreHandleType type, out.bytes, out, found)

  CommandQueue:
    - call: void flush = clFlush(this)
      first: long newest = backlog.beginFlush();
      then: backlog.flushedThrough(newest);
    - call: void finish = clFinish(this)
      first: long newest = backlog.newest();
      then: |-
        awaitFlushed();
        backlog.flushedThrough(newest);
        backlog.sweep();
    - internal void launchRange = clEnqueueNDRangeKernel(this, Kernel kernel, global.length,
      long[global]? offset, long[] global, long[global]? local, after.length, Event... after, NULL)
    - internal Event enqueueRange = clEnqueueNDRangeKernel(this, Kernel kernel, global.length,
      long[global]? offset, long[] global, long[global]? local, after.length, Event... after, out)
    - call: void readBuffer = clEnqueueReadBuffer(this, Buffer buffer, CL_TRUE, long offset,
        host.bytes, target host, after.length, Event... after, NULL)
      first: |-
        if (backlog.arrays.move(this, false, buffer, offset, host, after)) {
          return;
        }
    - call: Event enqueueReadBuffer = clEnqueueReadBuffer(this, Buffer buffer, CL_FALSE, long
        offset, host.bytes, kept host, after.length, Event... after, out)
      with: &host Loan loan = loan(host)
      then: &until loan.until(result);
    - call: void readBufferRect = clEnqueueReadBufferRect(this, Buffer buffer, CL_TRUE, long[3]
        bufferOrigin, long[3] hostOrigin, long[3] region, long bufferRowPitch, long
        bufferSlicePitch, long hostRowPitch, long hostSlicePitch, target host, after.length,
        Event... after, NULL)
      first: &rect |-
        HostMemory.checkRect(bufferOrigin, region, bufferRowPitch, bufferSlicePitch);
        HostMemory.checkRect(hostOrigin, region, hostRowPitch, hostSlicePitch, host);
    - call: Event enqueueReadBufferRect = clEnqueueReadBufferRect(this, Buffer buffer, CL_FALSE,
        long[3] bufferOrigin, long[3] hostOrigin, long[3] region, long bufferRowPitch, long
        bufferSlicePitch, long hostRowPitch, long hostSlicePitch, kept host, after.length, Event...
        after, out)
      first: *rect
      with: *host
      then: *until
    - call: void readImage = clEnqueueReadImage(this, Image image, CL_TRUE, long[3] origin, long[3]
        region, long rowPitch, long slicePitch, target host, after.length, Event... after, NULL)
      first: &pixels HostMemory.checkPixels(image, region, rowPitch, slicePitch, host);
    - call: Event enqueueReadImage = clEnqueueReadImage(this, Image image, CL_FALSE, long[3] origin,
        long[3] region, long rowPitch, long slicePitch, kept host, after.length, Event... after,
        out)
      first: *pixels
      with: *host
      then: *until
    - call: void writeBuffer = clEnqueueWriteBuffer(this, Buffer buffer, CL_TRUE, long offset,
        host.bytes, source host, after.length, Event... after, NULL)
      first: |-
        if (backlog.arrays.move(this, true, buffer, offset, host, after)) {
          return;
        }
    - call: Event enqueueWriteBuffer = clEnqueueWriteBuffer(this, Buffer buffer, CL_FALSE, long
        offset, host.bytes, kept host, after.length, Event... after, out)
      with: *host
      then: *until
    - call: void writeBufferRect = clEnqueueWriteBufferRect(this, Buffer buffer, CL_TRUE, long[3]
        bufferOrigin, long[3] hostOrigin, long[3] region, long bufferRowPitch, long
        bufferSlicePitch, long hostRowPitch, long hostSlicePitch, source host, after.length,
        Event... after, NULL)
      first: *rect
    - call: Event enqueueWriteBufferRect = clEnqueueWriteBufferRect(this, Buffer buffer, CL_FALSE,
        long[3] bufferOrigin, long[3] hostOrigin, long[3] region, long bufferRowPitch, long
        bufferSlicePitch, long hostRowPitch, long hostSlicePitch, kept host, after.length, Event...
        after, out)
      first: *rect
      with: *host
      then: *until
    - call: void writeImage = clEnqueueWriteImage(this, Image image, CL_TRUE, long[3] origin,
        long[3] region, long rowPitch, long slicePitch, source host, after.length, Event... after,
        NULL)
      first: *pixels
    - call: Event enqueueWriteImage = clEnqueueWriteImage(this, Image image, CL_FALSE, long[3]
        origin, long[3] region, long rowPitch, long slicePitch, kept host, after.length, Event...
        after, out)
      first: *pixels
      with: *host
      then: *until
    - void fillBuffer = clEnqueueFillBuffer(this, Buffer buffer, source pattern, pattern.bytes, long
      offset, long size, after.length, Event... after, NULL)
    - Event enqueueFillBuffer = clEnqueueFillBuffer(this, Buffer buffer, source pattern,
      pattern.bytes, long offset, long size, after.length, Event... after, out)
    - void copyBuffer = clEnqueueCopyBuffer(this, Buffer source, Buffer target, long sourceOffset,
      long targetOffset, long size, after.length, Event... after, NULL)
    - Event enqueueCopyBuffer = clEnqueueCopyBuffer(this, Buffer source, Buffer target, long
      sourceOffset, long targetOffset, long size, after.length, Event... after, out)
    - call: void copyBufferRect = clEnqueueCopyBufferRect(this, Buffer source, Buffer target,
        long[3] sourceOrigin, long[3] targetOrigin, long[3] region, long sourceRowPitch, long
        sourceSlicePitch, long targetRowPitch, long targetSlicePitch, after.length, Event... after,
        NULL)
      first: &rects |-
        HostMemory.checkRect(sourceOrigin, region, sourceRowPitch, sourceSlicePitch);
        HostMemory.checkRect(targetOrigin, region, targetRowPitch, targetSlicePitch);
    - call: Event enqueueCopyBufferRect = clEnqueueCopyBufferRect(this, Buffer source, Buffer
        target, long[3] sourceOrigin, long[3] targetOrigin, long[3] region, long sourceRowPitch,
        long sourceSlicePitch, long targetRowPitch, long targetSlicePitch, after.length, Event...
        after, out)
      first: *rects
    - void fillImage = clEnqueueFillImage(this, Image image, float[4] color, long[3] origin, long[3]
      region, after.length, Event... after, NULL)
    - Event enqueueFillImage = clEnqueueFillImage(this, Image image, float[4] color, long[3] origin,
      long[3] region, after.length, Event... after, out)
    - void fillImage = clEnqueueFillImage(this, Image image, int[4] color, long[3] origin, long[3]
      region, after.length, Event... after, NULL)
    - Event enqueueFillImage = clEnqueueFillImage(this, Image image, int[4] color, long[3] origin,
      long[3] region, after.length, Event... after, out)
    - void copyImage = clEnqueueCopyImage(this, Image source, Image target, long[3] sourceOrigin,
      long[3] targetOrigin, long[3] region, after.length, Event... after, NULL)
    - Event enqueueCopyImage = clEnqueueCopyImage(this, Image source, Image target, long[3]
      sourceOrigin, long[3] targetOrigin, long[3] region, after.length, Event... after, out)
    - void copyImageToBuffer = clEnqueueCopyImageToBuffer(this, Image source, Buffer target, long[3]
      sourceOrigin, long[3] region, long targetOffset, after.length, Event... after, NULL)
    - Event enqueueCopyImageToBuffer = clEnqueueCopyImageToBuffer(this, Image source, Buffer target,
      long[3] sourceOrigin, long[3] region, long targetOffset, after.length, Event... after, out)
    - void copyBufferToImage = clEnqueueCopyBufferToImage(this, Buffer source, Image target, long
      sourceOffset, long[3] targetOrigin, long[3] region, after.length, Event... after, NULL)
    - Event enqueueCopyBufferToImage = clEnqueueCopyBufferToImage(this, Buffer source, Image target,
      long sourceOffset, long[3] targetOrigin, long[3] region, after.length, Event... after, out)
    - internal Event unmap = clEnqueueUnmapMemObject(this, Memory memory, MemorySegment mapped,
      after.length, Event... after, out)
    - Event enqueueMigrate = clEnqueueMigrateMemObjects(this, objects.length, List<Memory> objects,
      MigrationFlags flags, after.length, Event... after, out)
    - Event enqueueMarker = clEnqueueMarkerWithWaitList(this, after.length, Event... after, out)
    - void barrier = clEnqueueBarrierWithWaitList(this, after.length, Event... after, NULL)
    - Event enqueueBarrier = clEnqueueBarrierWithWaitList(this, after.length, Event... after, out)
    - call: void svmCopy = clEnqueueSVMMemcpy(this, CL_TRUE, target target, source source,
        source.bytes, after.length, Event... after, NULL)
      first: &fits HostMemory.checkSize(target, source.byteSize());
    - call: Event enqueueSvmCopy = clEnqueueSVMMemcpy(this, CL_FALSE, kept target, kept source,
        source.bytes, after.length, Event... after, out)
      first: *fits
      with: Loan loan = loan(target, source)
      then: *until
    - call: Event enqueueSvmFill = clEnqueueSVMMemFill(this, kept memory, source pattern,
        pattern.bytes, memory.bytes, after.length, Event... after, out)
      with: &memory Loan loan = loan(memory)
      then: *until
    - void svmMap = clEnqueueSVMMap(this, CL_TRUE, MapFlags flags, kept memory, memory.bytes,
      after.length, Event... after, NULL)
    - call: Event enqueueSvmMap = clEnqueueSVMMap(this, CL_FALSE, MapFlags flags, kept memory,
        memory.bytes, after.length, Event... after, out)
      with: *memory
      then: *until
    - call: Event enqueueSvmUnmap = clEnqueueSVMUnmap(this, kept memory, after.length, Event...
        after, out)
      with: *memory
      then: *until
    - call: Event enqueueSvmMigrate = clEnqueueSVMMigrateMem(this, pointers.length,
        List<MemorySegment> pointers, long[pointers]? sizes, MigrationFlags flags, after.length,
        Event... after, out)
      with: Loan loan = loan(pointers)
      then: *until
    - internal Event enqueueRawSvmFree = clEnqueueSVMFree(this, pointers.length, List<MemorySegment> pointers,
      NULL, NULL, after.length, Event... after, out)
    - Event enqueueWaitSemaphores = clEnqueueWaitSemaphoresKHR(this, semaphores.length,
      List<Semaphore> semaphores, long[semaphores]? payloads, after.length, Event... after, out)
    - Event enqueueSignalSemaphores = clEnqueueSignalSemaphoresKHR(this, semaphores.length,
      List<Semaphore> semaphores, long[semaphores]? payloads, after.length, Event... after, out)
    - Event enqueueAcquireExternalMemory = clEnqueueAcquireExternalMemObjectsKHR(this,
      objects.length, List<Memory> objects, after.length, Event... after, out)
    - Event enqueueAcquireGLObjects = clEnqueueAcquireGLObjects(this, objects.length, List<Memory>
      objects, after.length, Event... after, out)
    - Event enqueueReleaseExternalMemory = clEnqueueReleaseExternalMemObjectsKHR(this,
      objects.length, List<Memory> objects, after.length, Event... after, out)
    - Event enqueueReleaseGLObjects = clEnqueueReleaseGLObjects(this, objects.length, List<Memory>
      objects, after.length, Event... after, out)

queries:
  - on: Platform
    call: clGetPlatformInfo(this, query, ...)
    any: info
    drop: [CL_PLATFORM_]
    values:
      char[]:
        [CL_PLATFORM_PROFILE, CL_PLATFORM_VERSION, CL_PLATFORM_NAME, CL_PLATFORM_VENDOR,
         CL_PLATFORM_EXTENSIONS, CL_PLATFORM_ICD_SUFFIX_KHR]
      cl_ulong: [CL_PLATFORM_HOST_TIMER_RESOLUTION]
      cl_version: [CL_PLATFORM_NUMERIC_VERSION, CL_PLATFORM_NUMERIC_VERSION_KHR]
      cl_name_version[]:
        [CL_PLATFORM_EXTENSIONS_WITH_VERSION, CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR]
      cl_semaphore_type_khr[]: [CL_PLATFORM_SEMAPHORE_TYPES_KHR]
      cl_external_semaphore_handle_type_khr[]:
        [CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR,
         CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR]
      cl_external_memory_handle_type_khr[]: [CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR]
      cl_bool: [CL_PLATFORM_UNLOADABLE_KHR]
  - on: Device
    call: clGetDeviceInfo(this, query, ...)
    any: info
    drop: [CL_DEVICE_, CL_]
    values:
      cl_device_type: [CL_DEVICE_TYPE]
      cl_uint:
        [CL_DEVICE_VENDOR_ID, CL_DEVICE_MAX_COMPUTE_UNITS, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS,
         CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT,
         CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT, CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG,
         CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE,
         CL_DEVICE_MAX_CLOCK_FREQUENCY, CL_DEVICE_ADDRESS_BITS, CL_DEVICE_MAX_READ_IMAGE_ARGS,
         CL_DEVICE_MAX_WRITE_IMAGE_ARGS, CL_DEVICE_MAX_SAMPLERS, CL_DEVICE_MEM_BASE_ADDR_ALIGN,
         CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, CL_DEVICE_MAX_CONSTANT_ARGS,
         CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR,
         CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, CL_DEVICE_NATIVE_VECTOR_WIDTH_INT,
         CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT,
         CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF,
         CL_DEVICE_PARTITION_MAX_SUB_DEVICES, CL_DEVICE_REFERENCE_COUNT,
         CL_DEVICE_IMAGE_PITCH_ALIGNMENT, CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT,
         CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE,
         CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, CL_DEVICE_MAX_ON_DEVICE_QUEUES,
         CL_DEVICE_MAX_ON_DEVICE_EVENTS, CL_DEVICE_MAX_PIPE_ARGS,
         CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS, CL_DEVICE_PIPE_MAX_PACKET_SIZE,
         CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
         CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
         CL_DEVICE_MAX_NUM_SUB_GROUPS, CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR,
         CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR, CL_DEVICE_REFERENCE_COUNT_EXT,
         CL_DEVICE_NODE_MASK_KHR, CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, CL_DEVICE_NODE_MASK,
         CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR]
      size_t:
        [CL_DEVICE_MAX_WORK_GROUP_SIZE, CL_DEVICE_IMAGE2D_MAX_WIDTH,
         CL_DEVICE_IMAGE2D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT,
         CL_DEVICE_IMAGE3D_MAX_DEPTH, CL_DEVICE_MAX_PARAMETER_SIZE,
         CL_DEVICE_PROFILING_TIMER_RESOLUTION, CL_DEVICE_IMAGE_MAX_BUFFER_SIZE,
         CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, CL_DEVICE_PRINTF_BUFFER_SIZE,
         CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
         CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE]
      cl_ulong:
        [CL_DEVICE_MAX_MEM_ALLOC_SIZE, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE,
         CL_DEVICE_GLOBAL_MEM_SIZE, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, CL_DEVICE_LOCAL_MEM_SIZE]
      cl_bool:
        [CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_ERROR_CORRECTION_SUPPORT, CL_DEVICE_ENDIAN_LITTLE,
         CL_DEVICE_AVAILABLE, CL_DEVICE_COMPILER_AVAILABLE, CL_DEVICE_HOST_UNIFIED_MEMORY,
         CL_DEVICE_LINKER_AVAILABLE, CL_DEVICE_PREFERRED_INTEROP_USER_SYNC,
         CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS,
         CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT,
         CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
         CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, CL_DEVICE_PIPE_SUPPORT,
         CL_DEVICE_LUID_VALID_KHR, CL_DEVICE_LUID_VALID]
      cl_device_fp_config:
        [CL_DEVICE_SINGLE_FP_CONFIG, CL_DEVICE_DOUBLE_FP_CONFIG, CL_DEVICE_HALF_FP_CONFIG]
      cl_device_mem_cache_type: [CL_DEVICE_GLOBAL_MEM_CACHE_TYPE]
      cl_device_local_mem_type: [CL_DEVICE_LOCAL_MEM_TYPE]
      cl_device_exec_capabilities: [CL_DEVICE_EXECUTION_CAPABILITIES]
      char[]:
        [CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DRIVER_VERSION, CL_DEVICE_PROFILE,
         CL_DEVICE_VERSION, CL_DEVICE_EXTENSIONS, CL_DEVICE_BUILT_IN_KERNELS,
         CL_DEVICE_IL_VERSION, CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED,
         CL_DEVICE_IL_VERSION_KHR, CL_DEVICE_OPENCL_C_VERSION, CL_DEVICE_SPIR_VERSIONS]
      cl_platform_id: [CL_DEVICE_PLATFORM]
      cl_device_id?: [CL_DEVICE_PARENT_DEVICE, CL_DEVICE_PARENT_DEVICE_EXT]
      cl_device_partition_property[]: [CL_DEVICE_PARTITION_PROPERTIES]
      cl_device_affinity_domain: [CL_DEVICE_PARTITION_AFFINITY_DOMAIN]
      cl_device_partition_property[] as long[]: [CL_DEVICE_PARTITION_TYPE]
      cl_command_queue_properties:
        [CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES,
         CL_DEVICE_QUEUE_PROPERTIES]
      cl_device_svm_capabilities: [CL_DEVICE_SVM_CAPABILITIES]
      cl_device_atomic_capabilities:
        [CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES]
      cl_name_version[]:
        [CL_DEVICE_OPENCL_C_ALL_VERSIONS, CL_DEVICE_OPENCL_C_FEATURES,
         CL_DEVICE_EXTENSIONS_WITH_VERSION, CL_DEVICE_ILS_WITH_VERSION,
         CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION, CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR,
         CL_DEVICE_ILS_WITH_VERSION_KHR, CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR]
      cl_device_device_enqueue_capabilities: [CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES]
      cl_version:
        [CL_DEVICE_NUMERIC_VERSION, CL_DEVICE_NUMERIC_VERSION_KHR,
         CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT]
      cl_device_partition_property_ext[]:
        [CL_DEVICE_PARTITION_TYPES_EXT, CL_DEVICE_AFFINITY_DOMAINS_EXT,
         CL_DEVICE_PARTITION_STYLE_EXT]
      cl_uchar[]:
        [CL_DEVICE_UUID_KHR, CL_DRIVER_UUID_KHR, CL_DEVICE_LUID_KHR, CL_DEVICE_UUID,
         CL_DRIVER_UUID, CL_DEVICE_LUID]
      cl_version_khr: [CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR]
      cl_device_pci_bus_info_khr: [CL_DEVICE_PCI_BUS_INFO_KHR]
      cl_semaphore_type_khr[]: [CL_DEVICE_SEMAPHORE_TYPES_KHR]
      cl_external_semaphore_handle_type_khr[]:
        [CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR]
      cl_external_memory_handle_type_khr[]:
        [CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR,
         CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR]
      size_t[]: [CL_DEVICE_MAX_WORK_ITEM_SIZES, CL_DEVICE_MAX_WORK_GROUP_SIZES]
      cl_device_integer_dot_product_capabilities as DotProductCapabilities:
        [CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES,
         CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR]
      cl_device_integer_dot_product_acceleration_properties as int[]:
        [CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT,
         CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR,
         CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED,
         CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR]
      const char*[]:
        [CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR,
         CL_DEVICE_SPIRV_EXTENSIONS, CL_DEVICE_SPIRV_EXTENSIONS_KHR]
      cl_uint[]: [CL_DEVICE_SPIRV_CAPABILITIES, CL_DEVICE_SPIRV_CAPABILITIES_KHR]
      cl_device_kernel_clock_capabilities_khr as KernelClockCapabilities:
        [CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR]
      cl_device_terminate_capability_khr as long: [CL_DEVICE_TERMINATE_CAPABILITY_KHR]
  - on: Device
    call: clGetGLContextInfoKHR(terminated long... properties, query, ...)
    drop: [CL_]
    values:
      cl_device_id?: [CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR currentForGLContext]
      cl_device_id[]: [CL_DEVICES_FOR_GL_CONTEXT_KHR allForGLContext]
  - on: Context
    call: clGetContextInfo(this, query, ...)
    any: info
    drop: [CL_CONTEXT_]
    values:
      cl_uint: [CL_CONTEXT_REFERENCE_COUNT, CL_CONTEXT_NUM_DEVICES]
      cl_device_id[]: [CL_CONTEXT_DEVICES]
      cl_context_properties[]: [CL_CONTEXT_PROPERTIES]
  - on: CommandQueue
    call: clGetCommandQueueInfo(this, query, ...)
    any: info
    drop: [CL_QUEUE_]
    values:
      cl_context: [CL_QUEUE_CONTEXT]
      cl_device_id: [CL_QUEUE_DEVICE]
      cl_uint: [CL_QUEUE_REFERENCE_COUNT, CL_QUEUE_SIZE]
      cl_command_queue_properties: [CL_QUEUE_PROPERTIES]
      cl_queue_properties[]: [CL_QUEUE_PROPERTIES_ARRAY]
      cl_command_queue?: [CL_QUEUE_DEVICE_DEFAULT]
  - on: Memory
    call: clGetMemObjectInfo(this, query, ...)
    any: info
    drop: [CL_MEM_]
    values:
      cl_mem_object_type: [CL_MEM_TYPE]
      cl_mem_flags: [CL_MEM_FLAGS]
      size_t: [CL_MEM_SIZE, CL_MEM_OFFSET]
      void*: [CL_MEM_HOST_PTR]
      cl_uint: [CL_MEM_MAP_COUNT, CL_MEM_REFERENCE_COUNT]
      cl_context: [CL_MEM_CONTEXT]
      cl_mem?: [CL_MEM_ASSOCIATED_MEMOBJECT associatedMemObject]
      cl_bool: [CL_MEM_USES_SVM_POINTER]
      cl_mem_properties[]: [CL_MEM_PROPERTIES]
      cl_mem_device_address_ext[] as long[]: [CL_MEM_DEVICE_ADDRESS_EXT]
  - on: Image
    call: clGetImageInfo(this, query, ...)
    any: imageInfo
    drop: [CL_IMAGE_]
    values:
      cl_image_format: [CL_IMAGE_FORMAT]
      size_t:
        [CL_IMAGE_ELEMENT_SIZE, CL_IMAGE_ROW_PITCH, CL_IMAGE_SLICE_PITCH, CL_IMAGE_WIDTH,
         CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH, CL_IMAGE_ARRAY_SIZE]
      cl_mem? as Buffer?: [CL_IMAGE_BUFFER]
      cl_uint: [CL_IMAGE_NUM_MIP_LEVELS, CL_IMAGE_NUM_SAMPLES]
  - on: Image
    call: clGetGLTextureInfo(this, query, ...)
    drop: [CL_]
    values:
      GLenum: [CL_GL_TEXTURE_TARGET]
      GLint: [CL_GL_MIPMAP_LEVEL]
      GLsizei: [CL_GL_NUM_SAMPLES]
  - on: Context
    call: clGetImageRequirementsInfoEXT(this, terminated long... properties, MemFlags flags,
      ImageFormat? format, ImageDesc? desc, query, ...)
    drop: [CL_, _EXT]
    values:
      size_t:
        [CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT, CL_IMAGE_REQUIREMENTS_SIZE_EXT,
         CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT,
         CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT]
      cl_uint:
        [CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT, CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT,
         CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT, CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT]
  - on: Pipe
    call: clGetPipeInfo(this, query, ...)
    any: pipeInfo
    drop: [CL_PIPE_]
    values:
      cl_uint: [CL_PIPE_PACKET_SIZE, CL_PIPE_MAX_PACKETS]
      cl_pipe_properties[]: [CL_PIPE_PROPERTIES pipeProperties]
  - on: Sampler
    call: clGetSamplerInfo(this, query, ...)
    any: info
    drop: [CL_SAMPLER_]
    values:
      cl_uint: [CL_SAMPLER_REFERENCE_COUNT]
      cl_context: [CL_SAMPLER_CONTEXT]
      cl_bool: [CL_SAMPLER_NORMALIZED_COORDS]
      cl_addressing_mode: [CL_SAMPLER_ADDRESSING_MODE]
      cl_filter_mode: [CL_SAMPLER_FILTER_MODE]
      cl_sampler_properties[]: [CL_SAMPLER_PROPERTIES]
  - on: Program
    call: clGetProgramInfo(this, query, ...)
    any: internal anyInfo
    drop: [CL_PROGRAM_]
    values:
      cl_uint: [CL_PROGRAM_REFERENCE_COUNT, CL_PROGRAM_NUM_DEVICES]
      cl_context: [CL_PROGRAM_CONTEXT]
      cl_device_id[]: [CL_PROGRAM_DEVICES]
      char[]: [CL_PROGRAM_SOURCE, CL_PROGRAM_KERNEL_NAMES]
      char[] as byte[]: [CL_PROGRAM_IL, CL_PROGRAM_IL_KHR]
      size_t[]: [CL_PROGRAM_BINARY_SIZES]
      size_t: [CL_PROGRAM_NUM_KERNELS]
      cl_bool: [CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT]
  - on: Program
    call: clGetProgramBuildInfo(this, Device device, query, ...)
    any: buildInfo
    drop: [CL_PROGRAM_]
    values:
      cl_build_status: [CL_PROGRAM_BUILD_STATUS]
      char[]: [CL_PROGRAM_BUILD_OPTIONS internal reportedOptions, CL_PROGRAM_BUILD_LOG]
      cl_program_binary_type: [CL_PROGRAM_BINARY_TYPE]
      size_t: [CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE]
  - on: Kernel
    call: clGetKernelInfo(this, query, ...)
    any: info
    drop: [CL_KERNEL_]
    values:
      char[]: [CL_KERNEL_FUNCTION_NAME, CL_KERNEL_ATTRIBUTES]
      cl_uint: [CL_KERNEL_NUM_ARGS, CL_KERNEL_REFERENCE_COUNT]
      cl_context: [CL_KERNEL_CONTEXT]
      cl_program: [CL_KERNEL_PROGRAM]
  - on: Kernel
    call: clGetKernelArgInfo(this, int index, query, ...)
    any: argInfo
    drop: [CL_KERNEL_]
    values:
      cl_kernel_arg_address_qualifier: [CL_KERNEL_ARG_ADDRESS_QUALIFIER]
      cl_kernel_arg_access_qualifier: [CL_KERNEL_ARG_ACCESS_QUALIFIER]
      cl_kernel_arg_type_qualifier: [CL_KERNEL_ARG_TYPE_QUALIFIER]
      char[]: [CL_KERNEL_ARG_TYPE_NAME, CL_KERNEL_ARG_NAME]
  - on: Kernel
    call: clGetKernelWorkGroupInfo(this, Device device, query, ...)
    any: workGroupInfo
    drop: [CL_KERNEL_]
    values:
      size_t[3]: [CL_KERNEL_GLOBAL_WORK_SIZE, CL_KERNEL_COMPILE_WORK_GROUP_SIZE]
      size_t: [CL_KERNEL_WORK_GROUP_SIZE, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE]
      cl_ulong: [CL_KERNEL_LOCAL_MEM_SIZE, CL_KERNEL_PRIVATE_MEM_SIZE]
  - on: Kernel
    call: clGetKernelSubGroupInfo(this, Device device, query, 0, NULL, ...)
    drop: [CL_KERNEL_]
    values:
      size_t: [CL_KERNEL_MAX_NUM_SUB_GROUPS, CL_KERNEL_COMPILE_NUM_SUB_GROUPS]
  - on: Kernel
    call: clGetKernelSubGroupInfo(this, Device device, query, local.bytes, long... local, ...)
    drop: [CL_KERNEL_]
    values:
      size_t: [CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE]
  - on: Kernel
    call: clGetKernelSubGroupInfoKHR(this, Device device, query, local.bytes, long... local, ...)
    drop: [CL_KERNEL_]
    values:
      size_t:
        [CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR]
  - on: Event
    call: clGetEventInfo(this, query, ...)
    any: info
    drop: [CL_EVENT_]
    values:
      cl_command_queue?: [CL_EVENT_COMMAND_QUEUE]
      cl_context: [CL_EVENT_CONTEXT]
      cl_command_type: [CL_EVENT_COMMAND_TYPE]
      cl_int as ExecutionStatus: [CL_EVENT_COMMAND_EXECUTION_STATUS internal reportedStatus]
      cl_uint: [CL_EVENT_REFERENCE_COUNT]
  - on: Event
    call: clGetEventProfilingInfo(this, query, ...)
    any: profilingInfo
    drop: [CL_]
    values:
      cl_ulong:
        [CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_SUBMIT, CL_PROFILING_COMMAND_START,
         CL_PROFILING_COMMAND_END, CL_PROFILING_COMMAND_COMPLETE]
  - on: Semaphore
    call: clGetSemaphoreInfoKHR(this, query, ...)
    any: info
    drop: [CL_SEMAPHORE_, _KHR]
    values:
      cl_context: [CL_SEMAPHORE_CONTEXT_KHR]
      cl_uint: [CL_SEMAPHORE_REFERENCE_COUNT_KHR]
      cl_semaphore_properties_khr[]: [CL_SEMAPHORE_PROPERTIES_KHR]
      cl_semaphore_type_khr: [CL_SEMAPHORE_TYPE_KHR]
      cl_semaphore_payload_khr: [CL_SEMAPHORE_PAYLOAD_KHR]
      cl_external_semaphore_handle_type_khr[]: [CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR]
      cl_device_id[]: [CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR]
      cl_bool[] as boolean: [CL_SEMAPHORE_EXPORTABLE_KHR]

groups:
  ErrorCode:
    prefix: CL_
    members:
      [SUCCESS, DEVICE_NOT_FOUND, DEVICE_NOT_AVAILABLE, COMPILER_NOT_AVAILABLE,
       MEM_OBJECT_ALLOCATION_FAILURE, OUT_OF_RESOURCES, OUT_OF_HOST_MEMORY,
       PROFILING_INFO_NOT_AVAILABLE, MEM_COPY_OVERLAP, IMAGE_FORMAT_MISMATCH,
       IMAGE_FORMAT_NOT_SUPPORTED, BUILD_PROGRAM_FAILURE, MAP_FAILURE, INVALID_VALUE,
       INVALID_DEVICE_TYPE, INVALID_PLATFORM, INVALID_DEVICE, INVALID_CONTEXT,
       INVALID_QUEUE_PROPERTIES, INVALID_COMMAND_QUEUE, INVALID_HOST_PTR, INVALID_MEM_OBJECT,
       INVALID_IMAGE_FORMAT_DESCRIPTOR, INVALID_IMAGE_SIZE, INVALID_SAMPLER, INVALID_BINARY,
       INVALID_BUILD_OPTIONS, INVALID_PROGRAM, INVALID_PROGRAM_EXECUTABLE, INVALID_KERNEL_NAME,
       INVALID_KERNEL_DEFINITION, INVALID_KERNEL, INVALID_ARG_INDEX, INVALID_ARG_VALUE,
       INVALID_ARG_SIZE, INVALID_KERNEL_ARGS, INVALID_WORK_DIMENSION, INVALID_WORK_GROUP_SIZE,
       INVALID_WORK_ITEM_SIZE, INVALID_GLOBAL_OFFSET, INVALID_EVENT_WAIT_LIST, INVALID_EVENT,
       INVALID_OPERATION, INVALID_GL_OBJECT, INVALID_BUFFER_SIZE, INVALID_MIP_LEVEL,
       INVALID_GLOBAL_WORK_SIZE, MISALIGNED_SUB_BUFFER_OFFSET,
       EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, INVALID_PROPERTY, COMPILE_PROGRAM_FAILURE,
       LINKER_NOT_AVAILABLE, LINK_PROGRAM_FAILURE, DEVICE_PARTITION_FAILED,
       KERNEL_ARG_INFO_NOT_AVAILABLE, INVALID_IMAGE_DESCRIPTOR, INVALID_COMPILER_OPTIONS,
       INVALID_LINKER_OPTIONS, INVALID_DEVICE_PARTITION_COUNT, INVALID_PIPE_SIZE,
       INVALID_DEVICE_QUEUE, INVALID_SPEC_ID, MAX_SIZE_RESTRICTION_EXCEEDED,
       PLATFORM_NOT_FOUND_KHR, DEVICE_PARTITION_FAILED_EXT, INVALID_PARTITION_COUNT_EXT,
       INVALID_PARTITION_NAME_EXT, INVALID_GL_SHAREGROUP_REFERENCE_KHR, INVALID_SEMAPHORE_KHR]
  ExecutionStatus:
    prefix: CL_
    members: [COMPLETE, RUNNING, SUBMITTED, QUEUED]
  DeviceType:
    types: [cl_device_type]
    bits: true
    prefix: CL_DEVICE_TYPE_
    members: [DEFAULT, CPU, GPU, ACCELERATOR, ALL, CUSTOM]
  FpConfig:
    types: [cl_device_fp_config]
    bits: true
    prefix: CL_FP_
    members:
      [DENORM, INF_NAN, ROUND_TO_NEAREST, ROUND_TO_ZERO, ROUND_TO_INF, FMA, SOFT_FLOAT,
       CORRECTLY_ROUNDED_DIVIDE_SQRT]
  MemCacheType:
    types: [cl_device_mem_cache_type]
    prefix: CL_
    members: [NONE, READ_ONLY_CACHE, READ_WRITE_CACHE]
  LocalMemType:
    types: [cl_device_local_mem_type]
    prefix: CL_
    members: [NONE, LOCAL, GLOBAL]
  ExecCapabilities:
    types: [cl_device_exec_capabilities]
    bits: true
    prefix: CL_EXEC_
    members: [KERNEL, NATIVE_KERNEL]
  SvmCapabilities:
    types: [cl_device_svm_capabilities]
    bits: true
    prefix: CL_DEVICE_SVM_
    members: [COARSE_GRAIN_BUFFER, FINE_GRAIN_BUFFER, FINE_GRAIN_SYSTEM, ATOMICS]
  AtomicCapabilities:
    types: [cl_device_atomic_capabilities]
    bits: true
    prefix: CL_DEVICE_ATOMIC_
    members:
      [ORDER_RELAXED, ORDER_ACQ_REL, ORDER_SEQ_CST, SCOPE_WORK_ITEM, SCOPE_WORK_GROUP,
       SCOPE_DEVICE, SCOPE_ALL_DEVICES]
  DeviceEnqueueCapabilities:
    types: [cl_device_device_enqueue_capabilities]
    bits: true
    prefix: CL_DEVICE_QUEUE_
    members: [SUPPORTED, REPLACEABLE_DEFAULT]
  PartitionProperty:
    types: [cl_device_partition_property]
    prefix: CL_DEVICE_PARTITION_
    members: [EQUALLY, BY_COUNTS, BY_AFFINITY_DOMAIN]
  AffinityDomain:
    types: [cl_device_affinity_domain]
    bits: true
    prefix: CL_DEVICE_AFFINITY_DOMAIN_
    members: [NUMA, L4_CACHE, L3_CACHE, L2_CACHE, L1_CACHE, NEXT_PARTITIONABLE]
  QueueProperties:
    types: [cl_command_queue_properties]
    bits: true
    prefix: CL_QUEUE_
    members: [OUT_OF_ORDER_EXEC_MODE_ENABLE, PROFILING_ENABLE, ON_DEVICE, ON_DEVICE_DEFAULT]
  MemFlags:
    types: [cl_mem_flags, cl_svm_mem_flags]
    bits: true
    prefix: CL_MEM_
    members:
      [READ_WRITE, WRITE_ONLY, READ_ONLY, USE_HOST_PTR, ALLOC_HOST_PTR, COPY_HOST_PTR,
       HOST_WRITE_ONLY, HOST_READ_ONLY, HOST_NO_ACCESS, SVM_FINE_GRAIN_BUFFER, SVM_ATOMICS,
       KERNEL_READ_AND_WRITE]
  MemObjectType:
    types: [cl_mem_object_type]
    prefix: CL_MEM_OBJECT_
    members: [BUFFER, IMAGE2D, IMAGE3D, IMAGE2D_ARRAY, IMAGE1D, IMAGE1D_ARRAY, IMAGE1D_BUFFER, PIPE]
  MapFlags:
    types: [cl_map_flags]
    bits: true
    prefix: CL_MAP_
    members: [READ, WRITE, WRITE_INVALIDATE_REGION]
  MigrationFlags:
    types: [cl_mem_migration_flags]
    bits: true
    prefix: CL_MIGRATE_MEM_OBJECT_
    members: [HOST, CONTENT_UNDEFINED]
  ChannelOrder:
    types: [cl_channel_order]
    prefix: CL_
    members:
      [R, A, RG, RA, RGB, RGBA, BGRA, ARGB, INTENSITY, LUMINANCE, Rx, RGx, RGBx, DEPTH, sRGB,
       sRGBx, sRGBA, sBGRA, ABGR, DEPTH_STENCIL]
  ChannelType:
    types: [cl_channel_type]
    prefix: CL_
    members:
      [SNORM_INT8, SNORM_INT16, UNORM_INT8, UNORM_INT16, UNORM_SHORT_565, UNORM_SHORT_555,
       UNORM_INT_101010, SIGNED_INT8, SIGNED_INT16, SIGNED_INT32, UNSIGNED_INT8, UNSIGNED_INT16,
       UNSIGNED_INT32, HALF_FLOAT, FLOAT, UNORM_INT_101010_2, UNORM_INT24]
  AddressingMode:
    types: [cl_addressing_mode]
    prefix: CL_ADDRESS_
    members: [NONE, CLAMP_TO_EDGE, CLAMP, REPEAT, MIRRORED_REPEAT]
  FilterMode:
    types: [cl_filter_mode]
    prefix: CL_FILTER_
    members: [NEAREST, LINEAR]
  BuildStatus:
    types: [cl_build_status]
    prefix: CL_BUILD_
    members: [SUCCESS, NONE, ERROR, IN_PROGRESS]
  ProgramBinaryType:
    types: [cl_program_binary_type]
    prefix: CL_PROGRAM_BINARY_TYPE_
    members: [NONE, COMPILED_OBJECT, LIBRARY, EXECUTABLE]
  KernelArgAddressQualifier:
    types: [cl_kernel_arg_address_qualifier]
    prefix: CL_KERNEL_ARG_ADDRESS_
    members: [GLOBAL, LOCAL, CONSTANT, PRIVATE]
  KernelArgAccessQualifier:
    types: [cl_kernel_arg_access_qualifier]
    prefix: CL_KERNEL_ARG_ACCESS_
    members: [READ_ONLY, WRITE_ONLY, READ_WRITE, NONE]
  KernelArgTypeQualifier:
    types: [cl_kernel_arg_type_qualifier]
    bits: true
    prefix: CL_KERNEL_ARG_TYPE_
    members: [NONE, CONST, RESTRICT, VOLATILE, PIPE]
  CommandType:
    types: [cl_command_type]
    prefix: CL_COMMAND_
    members:
      [NDRANGE_KERNEL, TASK, NATIVE_KERNEL, READ_BUFFER, WRITE_BUFFER, COPY_BUFFER, READ_IMAGE,
       WRITE_IMAGE, COPY_IMAGE, COPY_IMAGE_TO_BUFFER, COPY_BUFFER_TO_IMAGE, MAP_BUFFER,
       MAP_IMAGE, UNMAP_MEM_OBJECT, MARKER, ACQUIRE_GL_OBJECTS, RELEASE_GL_OBJECTS,
       READ_BUFFER_RECT, WRITE_BUFFER_RECT, COPY_BUFFER_RECT, USER, BARRIER, MIGRATE_MEM_OBJECTS,
       FILL_BUFFER, FILL_IMAGE, SVM_FREE, SVM_MEMCPY, SVM_MEMFILL, SVM_MAP, SVM_UNMAP,
       SVM_MIGRATE_MEM, SEMAPHORE_WAIT_KHR, SEMAPHORE_SIGNAL_KHR,
       ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR, RELEASE_EXTERNAL_MEM_OBJECTS_KHR]
  GlObjectType:
    types: [cl_gl_object_type]
    prefix: CL_GL_OBJECT_
    members:
      [BUFFER, TEXTURE2D, TEXTURE3D, RENDERBUFFER, TEXTURE2D_ARRAY, TEXTURE1D, TEXTURE1D_ARRAY,
       TEXTURE_BUFFER]
  SemaphoreType:
    types: [cl_semaphore_type_khr]
    prefix: CL_SEMAPHORE_TYPE_
    members: [BINARY_KHR]
  ExternalSemaphoreHandleType:
    types: [cl_external_semaphore_handle_type_khr]
    prefix: CL_SEMAPHORE_HANDLE_
    members: [OPAQUE_FD_KHR, SYNC_FD_KHR]
  ExternalMemoryHandleType:
    types: [cl_external_memory_handle_type_khr]
    prefix: CL_EXTERNAL_MEMORY_HANDLE_
    members: [DMA_BUF_KHR, OPAQUE_FD_KHR]
  DotProductCapabilities:
    types: [cl_bitfield]
    bits: true
    prefix: CL_DEVICE_INTEGER_DOT_PRODUCT_
    members: [INPUT_4x8BIT_PACKED, INPUT_4x8BIT]
  KernelClockCapabilities:
    types: [cl_bitfield]
    bits: true
    prefix: CL_DEVICE_KERNEL_CLOCK_
    members: [SCOPE_DEVICE_KHR, SCOPE_WORK_GROUP_KHR, SCOPE_SUB_GROUP_KHR]

# Those that baseline.xml lacks.
constants:
  CL_PLATFORM_UNLOADABLE_KHR: 0x0921
  CL_DEVICE_MAX_WORK_GROUP_SIZES: 0x1005
  CL_DEVICE_UUID: 0x106A
  CL_DRIVER_UUID: 0x106B
  CL_DEVICE_LUID: 0x106D
  CL_DEVICE_LUID_VALID: 0x106C
  CL_DEVICE_NODE_MASK: 0x106E
  CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: 0x2035
  CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: 0x1073
  CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: 0x1073
  CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: 0x1074
  CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: 0x1074
  CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: 0x1075
  CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: 0x1075
  CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: 0x12B9
  CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: 0x12B9
  CL_DEVICE_SPIRV_EXTENSIONS: 0x12BA
  CL_DEVICE_SPIRV_EXTENSIONS_KHR: 0x12BA
  CL_DEVICE_SPIRV_CAPABILITIES: 0x12BB
  CL_DEVICE_SPIRV_CAPABILITIES_KHR: 0x12BB
  CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: 0x2052
  CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: 0x1076
  CL_DEVICE_SPIR_VERSIONS: 0x40E0
  CL_DEVICE_TERMINATE_CAPABILITY_KHR: 0x2031
  CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: 0x4230
  CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: 0x1291
  CL_MEM_DEVICE_ADDRESS_EXT: 0x5001
  CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: 0x2053
  CL_SEMAPHORE_EXPORTABLE_KHR: 0x2054
  CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: 1
  CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: 2
  CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: 1
  CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: 2
  CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: 4
