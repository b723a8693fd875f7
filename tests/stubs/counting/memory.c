/* Buffers, images and pipes. Only buffers have contents. */
#include "stub.h"

static cl_mem make(cl_context context, cl_mem_object_type type, cl_mem_flags flags) {
  cl_mem mem = create(MEM, sizeof *mem, context);
  mem->type = type;
  mem->flags = flags;
  return mem;
}

static cl_mem make_buffer(cl_context context, cl_mem_flags flags, size_t size, void *host) {
  cl_mem mem = make(context, CL_MEM_OBJECT_BUFFER, flags);
  mem->size = size;
  mem->bytes = flags & CL_MEM_USE_HOST_PTR ? host : host ? duplicate(host, size) : calloc(1, size);
  return mem;
}

static cl_mem make_image(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                         const cl_image_desc *shape) {
  cl_mem mem = make(context, shape->image_type, flags);
  mem->format = *format;
  mem->shape = *shape;
  return mem;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *error) {
  MAKE("oxzp", context, flags, size, host);
  if (size == 0 && context->notify) context->notify("an empty buffer", NULL, 0, context->data);
  if (size == 0) REFUSE(CL_INVALID_BUFFER_SIZE);
  return make_buffer(context, flags, size, host);
}

cl_mem clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties,
                                    cl_mem_flags flags, size_t size, void *host, cl_int *error) {
  MAKE("oPxzp", context, properties, flags, size, host);
  return make_buffer(context, flags, size, host);
}

cl_mem clCreateSubBuffer(cl_mem whole, cl_mem_flags flags, cl_buffer_create_type how,
                         const void *info, cl_int *error) {
  MAKE("oxeZ", whole, flags, how, 2, info);
  const cl_buffer_region *region = info;
  if (region->origin + region->size > whole->size) REFUSE(CL_INVALID_VALUE);
  cl_mem part = make(whole->o.parent, CL_MEM_OBJECT_BUFFER, flags ? flags : whole->flags);
  part->whole = whole;
  part->offset = region->origin;
  part->size = region->size;
  part->bytes = whole->bytes + region->origin;
  return part;
}

cl_mem clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_GLuint name, cl_int *error) {
  MAKE("oxu", context, flags, name);
  cl_mem mem = make(context, CL_MEM_OBJECT_BUFFER, flags);
  mem->gl_name = name;
  return mem;
}

cl_int clGetGLObjectInfo(cl_mem mem, cl_gl_object_type *type, cl_GLuint *name) {
  CALL("o", mem);
  if (type) *type = CL_GL_OBJECT_BUFFER;
  if (name) *name = mem->gl_name;
  return CL_SUCCESS;
}

cl_mem clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                     const cl_image_desc *shape, void *host, cl_int *error) {
  MAKE("oxFDp", context, flags, format, shape, host);
  return make_image(context, flags, format, shape);
}

cl_mem clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties,
                                   cl_mem_flags flags, const cl_image_format *format,
                                   const cl_image_desc *shape, void *host, cl_int *error) {
  MAKE("oPxFDp", context, properties, flags, format, shape, host);
  return make_image(context, flags, format, shape);
}

cl_mem clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint packet_size, cl_uint packets,
                    const cl_pipe_properties *properties, cl_int *error) {
  MAKE("oxuuP", context, flags, packet_size, packets, properties);
  cl_mem pipe = make(context, CL_MEM_OBJECT_PIPE, flags);
  pipe->packet_size = packet_size;
  pipe->packets = packets;
  return pipe;
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                  cl_uint room, cl_image_format *out, cl_uint *found) {
  CALL("oxeup", context, flags, type, room, out);
  const cl_image_format formats[] = {{CL_RGBA, CL_FLOAT}, {CL_R, CL_UNORM_INT8}};
  for (cl_uint i = 0; out && i < room && i < 2; i++) out[i] = formats[i];
  if (found) *found = 2;
  return CL_SUCCESS;
}

cl_int clGetMemObjectInfo(cl_mem mem, QUERY) {
  CALL("oezp", mem, name, room, value);
  switch (name) {
    case CL_MEM_TYPE: VALUE(cl_mem_object_type, mem->type);
    case CL_MEM_FLAGS: VALUE(cl_mem_flags, mem->flags);
    case CL_MEM_SIZE: VALUE(size_t, mem->size);
    case CL_MEM_OFFSET: VALUE(size_t, mem->offset);
    case CL_MEM_CONTEXT: VALUE(cl_context, mem->o.parent);
    case CL_MEM_ASSOCIATED_MEMOBJECT: VALUE(cl_mem, mem->whole);
    case CL_MEM_REFERENCE_COUNT: VALUE(cl_uint, mem->o.references);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetImageInfo(cl_mem image, QUERY) {
  CALL("oezp", image, name, room, value);
  switch (name) {
    case CL_IMAGE_FORMAT: BYTES(&image->format, sizeof image->format);
    case CL_IMAGE_WIDTH: VALUE(size_t, image->shape.image_width);
    case CL_IMAGE_HEIGHT: VALUE(size_t, image->shape.image_height);
    case CL_IMAGE_DEPTH: VALUE(size_t, image->shape.image_depth);
    case CL_IMAGE_ROW_PITCH: VALUE(size_t, image->shape.image_row_pitch);
    case CL_IMAGE_BUFFER: VALUE(cl_mem, image->shape.buffer);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetPipeInfo(cl_mem pipe, QUERY) {
  CALL("oezp", pipe, name, room, value);
  switch (name) {
    case CL_PIPE_PACKET_SIZE: VALUE(cl_uint, pipe->packet_size);
    case CL_PIPE_MAX_PACKETS: VALUE(cl_uint, pipe->packets);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetImageRequirementsInfoEXT(cl_context context, const cl_mem_properties *properties,
                                     cl_mem_flags flags, const cl_image_format *format,
                                     const cl_image_desc *shape, QUERY) {
  CALL("oPxFDezp", context, properties, flags, format, shape, name, room, value);
  switch (name) {
    case CL_IMAGE_REQUIREMENTS_SIZE_EXT: VALUE(size_t, 16 * shape->image_width * shape->image_height);
    case CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: VALUE(size_t, 64);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clSetMemObjectDestructorCallback(cl_mem mem, void (*notify)(cl_mem, void *), void *data) {
  CALL("op", mem, notify);
  on_destruction(mem, notify, data);
  return CL_SUCCESS;
}

COUNTED(cl_mem, clRetainMemObject, clReleaseMemObject)
