# Each of these commands shares another's page in the specification, whose summary does not fit it.
items:
  clCreateBufferWithProperties: Creates a buffer, with a list of properties that extensions define.
  clCreateImageWithProperties: Creates an image, with a list of properties that extensions define.
  clEnqueueWriteBuffer: Enqueues a write from host memory to a buffer.
  clEnqueueWriteBufferRect: Enqueues a write from host memory to a 2D or 3D region of a buffer.
  clEnqueueWriteImage: Enqueues a write from host memory to a region of an image.
  clGetExtensionFunctionAddress: Gets the address of an extension function, without naming a platform.
